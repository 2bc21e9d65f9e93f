# shellcheck shell=bash
# Source it after install.sh, at the top of the repository.

stand_in_clang=$PWD/scripts/lib/android/clang

# use_debian_sdk FOLDER
# Lays out as much of Android's SDK as Debian has, and points this shell at it.
# Real: aapt2, zipalign, keytool and apksigner. Stand-ins: the NDK's driver and libraries, javac and d8.
# Keep the folder fixed, since Cargo builds everything again when the linker's path changes.
use_debian_sdk() {
  need_packages aapt zipalign apksigner android-framework-res
  export ANDROID_HOME=$1/sdk ANDROID_NDK_HOME=$1/ndk ANDROID_USER_HOME=$1/home
  export JAVA_HOME=$1/jdk STAND_IN_LIBRARIES=$1/libraries
  local tools=$ANDROID_HOME/build-tools/35.0.0 platform=$ANDROID_HOME/platforms/android-35 name
  local clang=$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/stand-in/bin/aarch64-linux-android26-clang
  rm -rf "$1"
  mkdir -p "$tools" "$platform" "${clang%/*}" "$JAVA_HOME/bin" "$STAND_IN_LIBRARIES"

  for name in aapt2 zipalign apksigner; do ln -s "$(command -v $name)" "$tools"; done
  ln -s "$(command -v keytool)" "$JAVA_HOME/bin"
  ln -s /usr/share/android-framework-res/framework-res.apk "$platform/android.jar"
  ln -s "$stand_in_clang" "$clang"
  ln -s /bin/true "$JAVA_HOME/bin/javac"
  printf '#!/bin/sh\necho "no Java was compiled" >classes.dex\n' >"$tools/d8"
  chmod +x "$tools/d8"
  for name in c m dl log android; do
    "$clang" -shared -soname lib$name.so -o "$STAND_IN_LIBRARIES/lib$name.so" /dev/null
  done
  printf '!<arch>\n' >"$STAND_IN_LIBRARIES/libunwind.a"
}
