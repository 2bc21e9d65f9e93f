# The steps of .ci/run and .ci/extended, side by side.
# Each script installs what it needs, from Debian's packages.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  CARGO_PROFILE_DEV_DEBUG: 0

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-latest
    # The listing of the API is made by this version of Rust.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        command:
          - cargo test --workspace
          - cargo test --release -p stagelet-tests --no-default-features --test core
          - scripts/lint
          - scripts/lint-targets
          - scripts/check-dependencies
          - scripts/check-shaping
          - scripts/check-layout
          - scripts/check-maps
          - scripts/check-docs
          - scripts/check-site
          - scripts/check-install
          - api/check-release
          - benches/lint
          - benches/run --check-budgets
          - scripts/check-platforms desktop
          - scripts/check-platforms windows
          - scripts/check-platforms android ohos
          - scripts/check-platforms web firefox webkit
          - scripts/check-platforms mcu nofpu platformer dashboard
          - scripts/check-platforms boards
          - scripts/check-platforms host
    steps:
      - uses: actions/checkout@v4
        with:
          # api/check-release needs the release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # For OpenHarmony's standard library, and tools that would be slow to compile.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: ${{ matrix.command }}
