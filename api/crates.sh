# shellcheck shell=bash disable=SC2034
# The libraries whose API is public, and the command that documents them.

crates=(stagelet stagelet-{assets,conformance,embedded,gpu,headless,macroquad,web})
doc=(cargo doc --quiet --no-deps --all-features --lib "${crates[@]/#/--package=}")
