# shellcheck shell=bash
# Installs what the platform checks and benchmarks need. Source it from a script that has `set -e`.
# Each function does nothing when its work is already done, ends the script when it can't be done,
# and writes only to standard error.

stagelet_cache=${XDG_CACHE_HOME:-$HOME/.cache}/stagelet
# The newest Rust for which conda-forge has every standard library that we use.
conda_rust_version=1.93.1
# It must read the JSON that Rust 1.95's rustdoc writes.
semver_checks_version=0.51.0
cargo_deny_version=0.19.0

# die MESSAGE
die() {
  echo "error: $*" >&2
  exit 1
}

# alone COMMAND [ARGUMENT...]
# Checks may run side by side, and installers don't expect that.
alone() {
  mkdir -p "$stagelet_cache"
  (flock 9 && "$@") 9>"$stagelet_cache/lock"
}

# A build of a few packages has other features than one of the workspace, and shares little with it. So CI builds
# the workspace first, says so, and keeps its programs apart: see .ci/steps.sh.
programs=$(realpath -m "${CARGO_TARGET_DIR:-$(dirname "${BASH_SOURCE[0]}")/../../target}")/debug
[[ -z ${STAGELET_WORKSPACE_IS_BUILT:-} ]] || programs=${programs%/debug}/programs

# build_programs PACKAGE...
# Puts their programs and shared libraries in $programs.
build_programs() {
  [[ ${STAGELET_WORKSPACE_IS_BUILT:-} ]] || cargo build --quiet "${@/#/--package=}"
}

# share_builds FOLDER
# Gives games under FOLDER this repository's profiles. With its target folder and lock file too,
# they don't build other people's crates again. They have too little art to optimise its baking.
share_builds() {
  mkdir "$1/.cargo"
  sed -n '/^\[/ h; G; /\n\[profile/ P' Cargo.toml >"$1/.cargo/config.toml"
  printf '[profile.release.build-override]\nopt-level = 0\n' >>"$1/.cargo/config.toml"
}

# need_packages DEBIAN_PACKAGE...
need_packages() {
  command -v apt-get >/dev/null ||
    die "this script installs its tools with apt-get, so it runs on Debian or a relative. It needs: $*"
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  echo "installing ${missing[*]}" >&2
  local install=(alone "${apt[@]}" install -y --no-install-recommends "${missing[@]}")
  # Only the first of CI's many calls finds the lists of packages out of date.
  { "${install[@]}" 2>/dev/null || { alone "${apt[@]}" update && "${install[@]}"; }; } >/dev/null ||
    die "could not install ${missing[*]}"
}

# An X server with software OpenGL, and the libraries that a macroquad window loads.
need_virtual_display() {
  need_packages xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libxi6 libxkbcommon0
}

# need_node_modules FOLDER
need_node_modules() {
  command -v npm >/dev/null || need_packages nodejs npm
  local installed_lock=$1/node_modules/.installed-lock.json
  cmp -s "$1/package-lock.json" "$installed_lock" && return
  (cd "$1" && npm ci) >&2 || die "npm ci failed in $1"
  cp "$1/package-lock.json" "$installed_lock"
}

# Puts cargo-semver-checks on PATH. Optimising it would take far longer than it then saves.
need_semver_checks() {
  local root=$stagelet_cache/cargo-semver-checks-$semver_checks_version
  PATH=$root/bin:$PATH
  [[ ! -x $root/bin/cargo-semver-checks ]] || return 0
  echo "building cargo-semver-checks into $root, which takes some minutes" >&2
  cargo install --quiet --locked --debug --root "$root" "cargo-semver-checks@$semver_checks_version" \
    --config=profile.dev.{debug=false,debug-assertions=false} \
    --config=profile.dev.package.'"*"'.{opt-level=0,debug-assertions=false} >&2 ||
    die "could not build cargo-semver-checks"
}

# Puts cargo-deny on PATH. conda-forge's build saves compiling it.
need_cargo_deny() {
  local root=$stagelet_cache/cargo-deny-$cargo_deny_version
  PATH=$PATH:$root/bin
  command -v cargo-deny >/dev/null && return
  if command -v micromamba >/dev/null; then
    alone micromamba create -q -y -p "$root" -c conda-forge "cargo-deny=$cargo_deny_version"
  else
    cargo install --quiet --locked --debug --root "$root" "cargo-deny@$cargo_deny_version"
  fi >&2 || die "could not install cargo-deny"
}

# cross_cargo TARGET SUBCOMMAND [ARGUMENT...]
cross_cargo() {
  with_rust_for "$1" cargo "$2" --target "$1" "${@:3}"
}

# with_rust_for TARGET COMMAND [ARGUMENT...]
# Runs the command with a cargo on PATH that can build for the target.
with_rust_for() (
  local target=$1
  alone has_std "$target" || add_with_rustup "$target" || use_conda_rust "$target"
  "${@:2}"
)

has_std() {
  compgen -G "$(rustc --print target-libdir --target "$1")/libcore-*" >/dev/null
}

# Each target gets one try. Behind some firewalls rustup hangs, and then none gets another.
add_with_rustup() {
  local failures=$stagelet_cache/rustup-failures status=0 timed_out=124
  command -v rustup >/dev/null && ! grep -qsx -e "$1" -e all "$failures" || return 1
  RUST_BACKTRACE=0 alone timeout 120 rustup target add "$1" >&2 || status=$?
  ((status)) || return 0
  echo "rustup could not add $1; using conda-forge (delete $failures to try again)" >&2
  if ((status == timed_out)); then echo all; else echo "$1"; fi >>"$failures"
  return 1
}

# install_conda_rust PREFIX PACKAGE
install_conda_rust() {
  local prefix=$1 package=$2 verb=create
  [[ ! -d $prefix/conda-meta ]] || verb=install
  echo "installing $package into $prefix" >&2
  micromamba "$verb" -q -y -p "$prefix" -c conda-forge {rust,"$package"}="$conda_rust_version" >&2 &&
    touch "$prefix/conda-meta/$package.installed"
}

# Sets up this shell to use conda-forge's Rust, building the standard library where none is packaged.
use_conda_rust() {
  local target=$1 prefix=$stagelet_cache/rust-$conda_rust_version package=rust-src
  case $target in
    *-none-* | *-ohos) export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core,alloc ;;
    *) package=rust-std-$target ;;
  esac
  if [[ ! -e $prefix/conda-meta/$package.installed ]]; then
    command -v micromamba >/dev/null ||
      die "no Rust for $target: run 'rustup target add $target', or install micromamba"
    alone install_conda_rust "$prefix" "$package" || die "could not install $package from conda-forge"
  fi
  # A parent cargo passes its own path down in CARGO, and tools prefer that to PATH.
  export PATH=$prefix/bin:$PATH CARGO=$prefix/bin/cargo
}
