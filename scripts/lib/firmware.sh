# shellcheck shell=bash
# Builds demos/firmware, and plays it in QEMU. Source it after install.sh.

# A script may choose another of those in `emulate`.
chip=thumbv7em-none-eabihf
built=${CARGO_TARGET_DIR:-target} programs=${programs:?}
figures=''

# build_firmware CARGO_ARGUMENT...
# The witnesses are debug builds: optimising them would take far longer than it saves.
build_firmware() {
  need_packages binutils
  cross_cargo "$chip" build --quiet --profile firmware --package demo-firmware "$@"
  build_programs demo-firmware
}

# emulate PROGRAM [QEMU_ARGUMENT...]
emulate() {
  local package=qemu-system-arm board
  case $chip in
    thumbv7em-none-eabihf) board=(qemu-system-arm -M mps2-an386) ;;
    # A true Cortex-M0, which faults on what an M4 would let pass, with as much memory as the others.
    thumbv6m-none-eabi)
      board=(qemu-system-arm -M microbit -global nrf51-soc.flash-size=4194304 -global nrf51-soc.sram-size=262144)
      ;;
    riscv32imc-unknown-none-elf)
      package=qemu-system-misc board=(qemu-system-riscv32 -M virt -bios none -cpu "rv32,a=off,f=off,d=off")
      ;;
  esac
  command -v "${board[0]}" >/dev/null || need_packages $package
  # In CI it gets only the time that other checks leave.
  timeout 1800 "${board[@]}" -display none -monitor none -serial none \
    -icount shift=0 -semihosting-config enable=on,target=native \
    -kernel "$built/$chip/firmware/$1" "${@:2}" </dev/null
}

# measure PROGRAM FOLDER_FOR_PICTURES
# Holds its frames to the host's, and sets and prints $figures.
measure() {
  figures=$(emulate "$1" | "$programs/$1" "$2")
  figures+=$'\n'$(size -A "$built/$chip/firmware/$1" | awk -v stack="$(figure stack)" '
    $1 ~ /^\.(text|rodata)$/ { print $1, $2 }
    $1 ~ /^\.(vector_table|text|rodata|data)$/ { flash += $2 }
    $1 ~ /^\.(data|bss|uninit)$/ { statics += $2 }
    END { print "flash", flash; print "statics", statics; print "ram", statics + stack }')
  echo "every frame equals the host's; each scene's costliest is in $2"
  echo "$figures"
}

# figure NAME
figure() {
  awk -v name="$1" '$1 == name { print $2; found = 1 } END { exit !found }' <<<"$figures"
}

# check_budgets FILE
check_budgets() {
  local name limit value
  while read -r name limit; do
    [[ $name != '#' ]] || continue
    value=$(figure "$name")
    ((value <= limit)) || die "$name is $value, over the $limit of $1"
  done <"$1"
}
