# shellcheck shell=bash
# Builds the pages that every browser's check plays, and runs the tests. Source it after install.sh,
# with $results set to a folder. The checks make the same builds, so only the first compiles anything.

results=${results:?}
programs=${programs:?}

# build_site ARGUMENT...
build_site() {
  with_rust_for wasm32-unknown-unknown "$programs/cargo-stagelet" web "$@"
}

# Debug builds share their build scripts with the tests, and check for overflow.
build_page_of_checks() {
  need_node_modules .
  build_programs cargo-stagelet stagelet-conformance
  rm -rf "$results"
  build_site --debug --package web-check --page backend-web/check/page.html --out "$results/site/sub/path"
}

# run_tests SCRIPT BROWSER [NODE_ARGUMENT...]
run_tests() {
  with_rust_for wasm32-unknown-unknown \
    node --test-reporter=spec "${@:3}" "backend-web/check/browser/$1" "$(command -v "$2")" "$results" \
    "$programs/cargo-stagelet" web --debug --package pond --out "$results/site" --serve --port 0
}

compare_shots() {
  local renderer status=0
  for renderer in webgl canvas; do
    "$programs/stagelet-conformance" compare "$results/$renderer" || status=1
  done
  return $status
}
