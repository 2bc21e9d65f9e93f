# shellcheck shell=bash disable=SC2154
# Runs a page's command, and judges what came of it. scripts/check-docs sets its details, and $log.

prepare_and_run() {
  trap 'end_command; put_back' EXIT
  prepare
  cd "$folder" || exit
  case $text in
    "cargo stagelet web"*) with_rust_for wasm32-unknown-unknown run ;;
    "cargo stagelet apk"*) with_rust_for aarch64-linux-android run ;;
    *) run ;;
  esac
}

run() {
  local password="a test's password"
  case $text in
    *" --serve"*) shows_in_a_browser ;;
    "cargo doc --open"*) BROWSER="cat" finishes && says '<title>stagelet - Rust' ;;
    "keytool -genkeypair"*) printf '%s\n' "$password"{,} Name{,,,,,} yes | finishes ;;
    *" --keystore "*) finishes <<<"$password" && wrote_its_file ;;
    "cargo stagelet web"* | "cargo stagelet apk"* | "cargo stagelet preview"*) finishes && wrote_its_file ;;
    *"cargo test"*) finishes && says '^test result: ok. [1-9]' ;;
    "api/check --update") set_aside api && finishes ;;
    demos/pond/art-src/render) set_aside demos/pond/art demos/pond/icon.png && finishes ;;
    *write_art*) set_aside benches/scene && finishes ;;
    *"-p stagelet-conformance"* | *"-p bench-"*) finishes ;;
    *"cargo run"*) run_game ;;
    *) finishes ;;
  esac || die "it failed"
}

run_game() {
  if [[ $folder == "$work"/*/firmware ]]; then
    finishes && has_picture screen.ppm
  elif [[ $comment == *"no display"* ]]; then
    shows_in_a_window && rm -f target/pond/*.png && finishes && has_picture target/pond/playing.png
  else
    shows_in_a_window
  fi
}

finishes() {
  local status=0 run=(timeout --foreground 30m bash -c "$typed")
  if [[ $output ]]; then
    "${run[@]}" | diff <(printf %s "$output") - || status=$?
  else
    "${run[@]}" || status=$?
  fi
  ((status == 0)) || die "its status is $status"
}

# says PATTERN
says() {
  grep -qaE "$1" "$log" || die "it never said /$1/"
}

wrote_its_file() {
  local path
  path=$(sed -nE 's/^ *[Ww]rote //p' "$log" | tail -n 1)
  [[ -s $path ]] || die "it wrote no file"
}

# has_picture FILE
has_picture() {
  (($(identify -format %k "$1") > 1))
}

# Starts the command, and waits until it has built and says PATTERN.
start_until() {
  timeout 30m bash -c "$typed" &
  echo $! >"$work/running"
  until grep -qaE "$1" "$log"; do
    is_running
    sleep 0.2
  done
}

is_running() {
  kill -0 "$(<"$work/running")" 2>/dev/null || die "it has ended"
}

end_command() {
  [[ -e $work/running ]] || return 0
  # `timeout` passes the signal on to its whole process group.
  stop "$(<"$work/running")"
  rm "$work/running"
}

shows_in_a_browser() {
  start_until 'Serving http'
  node "$repository/scripts/docs/look.js" "$(command -v chromium)" \
    "$(sed -nE 's/.*Serving (http\S+).*/\1/p' "$log")" "${log%.log}.png" && is_running && end_command
}

shows_in_a_window() {
  local -x DISPLAY=$display LIBGL_ALWAYS_SOFTWARE=1
  start_until '^ *Running '
  eventually "a window shows a picture" has_drawn
  is_running
  end_command
}

has_drawn() {
  is_running
  find_window '.+' && import -silent -window "$window" "${log%.log}.png" && has_picture "${log%.log}.png"
}

# set_aside PATH...: the command rewrites these, and is to leave no trace in the checkout.
set_aside() {
  tar -cf "$work/aside.tar" --format=posix -C "$repository" --exclude=target "$@"
}

put_back() {
  [[ ! -e $work/aside.tar ]] || tar -xf "$work/aside.tar" -C "$repository"
  rm -f "$work/aside.tar"
}
