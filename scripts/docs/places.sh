# shellcheck shell=bash disable=SC2034,SC2154
# Where a page's command is typed, and what its reader has there by then.
# scripts/check-docs sets $page, $line, $text and $continues.

folder=''
# The line at which a tutorial's project was last edited. After an edit, a command must run again.
edition=0

# A user's folders, outside the checkout.
make_outside() {
  game=$work/games/my-game device=$work/games/my-device
  mkdir "$work/games"
  share_builds "$work"
  export CARGO_INSTALL_ROOT=$work PATH=$work/bin:$PATH XDG_DATA_HOME=$work/data
}

choose_folder() {
  local is_ours='(^| )(scripts|benches|api|tools|demos|\.ci)[/ ]| (-p|--package|--workspace|--git URL cargo)'
  local own_folder
  own_folder=$work/$(basename "$page" .md)
  if [[ $page == docs/*tutorial.md && $folder == "$own_folder"* ]]; then
    local edits=''
    [[ $folder != "$own_folder"/* || ! -d $folder ]] ||
      edits=$(node scripts/docs/follow-tutorial.js "$page" "$line" "${folder%/firmware}")
    [[ -z $edits ]] || edition=$line
    return
  fi
  edition=0
  if [[ $continues == true ]]; then
    return
  elif [[ $text == "cargo stagelet new "* || $text == "cargo stagelet inspect "* ]]; then
    folder=$own_folder
    mkdir -p "$folder"
  elif [[ $page == tools/cli/template/* ]]; then
    folder=$(dirname "$game/${page#tools/cli/template/}")
  elif [[ $page == tools/cli/template-device/* || $page == tools/cli/template-board/* ]]; then
    # A board's project differs only in its firmware.
    folder=$device
  elif [[ $text =~ $is_ours || $page != docs/* || $page == docs/performance.md ]]; then
    folder=$repository
  else
    folder=$game
  fi
}

follow_cd() {
  [[ ! $text =~ ^cd\ ([^ ]+) ]] || folder=$(realpath -m "$folder/${BASH_REMATCH[1]}")
}

# Gives the reader what the page takes for granted, and sets $typed to the command with its blanks filled.
prepare() {
  typed=$text
  [[ $folder != "$work"/* && $text != "cargo install "* && $text != *benches* ]] || export CARGO_TARGET_DIR=$built
  # Optimising the tool would take minutes, and a debug build is the one that the alias makes.
  [[ $text != "cargo install "* ]] || typed+=" --debug"
  [[ $folder != "$work"/* || -e $work/bin/cargo-stagelet ]] ||
    cargo install --debug --locked --path "$repository/tools/cli"
  [[ $folder != "$game"* || -d $game ]] || make_game
  [[ $folder != "$device"* || -d $device ]] || cargo stagelet new "$device" --embedded --path "$repository"
  # With our versions of other people's crates, a new game shares their builds.
  find "$work" -maxdepth 4 -name Cargo.toml -execdir cp --no-clobber "$repository/Cargo.lock" . \;

  # An optimised build takes minutes. Only Pond's page and each firmware get one, and Pond's window
  # outside .ci/run.
  case $folder:$text in
    */firmware:* | "$repository:cargo stagelet web" | "$repository:cargo stagelet web --serve") ;;
    "$repository:cargo run --release") [[ -z ${STAGELET_WORKSPACE_IS_BUILT:-} ]] || typed="cargo run" ;;
    *":cargo run --release -p "* | *":cargo build --release") typed=${typed/ --release/} ;;
    *" --debug"*) ;;
    *":cargo stagelet web"* | *":cargo stagelet apk"* | *":cargo stagelet preview"*) typed+=" --debug" ;;
  esac

  fill PATH/TO/stagelet "$repository"
  fill path/to/others tests/egret/vectors
  case $text in
    *" URL"*) commit_working_tree && fill URL "file://$work/stagelet.git" ;;&
    *" inspect "*) install -D demos/pond/art/frog@2x.json "$folder/art/hero.json" && fill FILE art/hero.json ;;&
    *" compare FOLDER")
      fill FOLDER "$work/shots"
      cargo run -p stagelet-conformance -- write "$work/shots"
      ;;&
    *" apk"* | keytool*) use_debian_sdk "$results/android" ;;&
    */art-src/render) need_packages librsvg2-bin pngquant ;;&
  esac
  [[ $folder != "$work"/*/firmware ]] || need_packages qemu-system-arm
}

# fill BLANK VALUE
fill() {
  typed=${typed//"$1"/"${2@Q}"}
}

make_game() {
  (cd "$work/games" && cargo stagelet new my-game --firmware --path "$repository")
}

# So that edits are checked before they are committed.
commit_working_tree() {
  local git=(git --git-dir "$work/stagelet.git" --work-tree "$repository")
  [[ ! -d $work/stagelet.git ]] || return 0
  git init --quiet --bare "$work/stagelet.git"
  "${git[@]}" add --all
  "${git[@]}" -c user.name=check-docs -c user.email= commit --quiet --no-gpg-sign -m "Working tree"
}
