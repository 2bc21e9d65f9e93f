# shellcheck shell=bash
# Runs the steps of .ci/run and .ci/extended, and reports on them.

# Nothing here is built twice or debugged. Debug information would also keep builds for different
# targets from sharing their build scripts' dependencies.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
# Each set of features builds the baker again. Optimising it takes over a minute, and saves a few seconds.
export CARGO_PROFILE_DEV_BUILD_OVERRIDE_OPT_LEVEL=0

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# Runs a command, and then prints all that it said, so that steps side by side don't interleave.
step() {
  local start=$SECONDS output status=0 verdict
  # The last line is the processor's time, which says what to cut when CI grows too long.
  output=$(TIMEFORMAT='%0U s in programs, %0S s in the kernel' && { time "$@" </dev/null; } 2>&1) || status=$?
  verdict="$*: status $status after $((SECONDS - start)) s, ${output##*$'\n'}"
  printf '==== %s\n%s\n==== %s\n' "$*" "$output" "$verdict"
  echo "$verdict" >>"$logs/verdicts"
  ((status == 0)) || printf '==== %s ended with:\n%s\n' "$*" "$(tail -n 60 <<<"$output")" >>"$logs/failures"
}

# Whoever sees only the end of the output learns what failed, and what was slow.
finish() {
  echo "==== all steps"
  cat "$logs/verdicts"
  [[ ! -e $logs/failures ]] || { cat "$logs/failures" && echo "==== failed after $SECONDS s" && exit 1; }
  echo "==== passed after $SECONDS s"
}

build_workspace() {
  step cargo build --locked --workspace --lib --bins --tests
  [[ ! -e $logs/failures ]] || finish
  # The docs' commands replace programs in target/debug, and `cargo install` moves them away,
  # while other steps still need them.
  local built=${CARGO_TARGET_DIR:-target}
  mkdir -p "$built/programs"
  find "$built/debug" -maxdepth 1 -type f -executable -exec cp --target-directory "$built/programs" {} +
  export STAGELET_WORKSPACE_IS_BUILT=1
}
