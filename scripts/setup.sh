#!/bin/sh
# Usage: setup.sh GROUP...
# Installs what those groups need and this machine lacks. If nothing is missing it prints nothing,
# and needs neither network nor root.
set -eu

# A need is met by a `command`, a pkg-config `library` or a `header`, however that was installed;
# commas separate other names for it. A `package` has no such sign, and is checked only under apt.
NEEDS='
play   command  cc                     gcc
play   header   stdio.h                libc6-dev
play   command  cmake                  cmake
play   command  ninja                  ninja-build
play   command  pkg-config             pkgconf
play   library  sdl2                   libsdl2-dev
play   library  epoxy                  libepoxy-dev
play   library  stb                    libstb-dev
play   library  libzstd                libzstd-dev
play   library  lua5.4,lua-5.4,lua54   liblua5.4-dev
play   library  libzip                 libzip-dev
play   library  jansson                libjansson-dev
play   library  expat                  libexpat1-dev
play   library  zlib                   zlib1g-dev
play   library  libutf8proc            libutf8proc-dev
play   library  fribidi                libfribidi-dev
play   library  sqlite3                libsqlite3-dev
play   library  libenet                libenet-dev
play   library  libsodium              libsodium-dev
play   package  -                      libgl1
play   package  -                      libegl1
play   package  -                      libgl1-mesa-dri
play   package  -                      fonts-play
play   package  -                      fonts-dejavu-core
play   package  -                      fonts-droid-fallback
play   package  -                      fonts-symbola
test   library  cmocka                 libcmocka-dev
test   command  c++                    g++
test   command  sox                    sox
test   command  ffmpeg                 ffmpeg
test   command  Xvfb                   xvfb
test   command  xdotool                xdotool
test   command  evilwm                 evilwm
test   command  setxkbmap              x11-xkb-utils
bench  header   chipmunk/chipmunk.h    libchipmunk-dev
sweep  command  jq                     jq
matrix command  gcc                    gcc
matrix command  clang                  clang
matrix command  aarch64-linux-gnu-gcc  gcc-aarch64-linux-gnu
matrix package  -                      libc6-dev-arm64-cross
matrix command  qemu-aarch64           qemu-user
matrix package  -                      libclang-rt-dev
matrix command  wasm-ld                lld
matrix package  -                      wasi-libc
matrix package  -                      libclang-rt-dev-wasm32
matrix command  node                   nodejs
editor command  tiled                  tiled
lint   command  clang-format           clang-format
lint   command  clang-tidy             clang-tidy
lint   command  shellcheck             shellcheck
desk   command  zsh                    zsh
desk   command  fish                   fish
desk   command  mandoc                 mandoc
desk   command  desktop-file-validate  desktop-file-utils
pack   package  -                      dpkg-dev
fresh  command  debootstrap            debootstrap
fresh  command  lintian                lintian
'

have() {
    command -v "$1" >/dev/null 2>&1
}

uses_apt() {
    have apt-get && have dpkg-query
}

# is_met KIND NAMES PACKAGE. It runs in a subshell, to keep its IFS to itself.
is_met() (
    IFS=,
    for name in $2; do
        case $1 in
        command) have "$name" ;;
        library) pkg-config --exists "$name" ;;
        header) echo "#include <$name>" | cc -E - ;;
        package) ! uses_apt || [ "$(dpkg-query -W -f '${db:Status-Status}' "$3")" = installed ] ;;
        esac >/dev/null 2>&1 && return 0
    done
    return 1
)

# Sets `packages` to Debian's names for what is missing, and `missing` to a list for people.
find_missing() {
    packages='' missing=''
    while read -r group kind names package; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        case "$packages " in *" $package "*) continue ;; esac
        is_met "$kind" "$names" "$package" && continue
        packages="$packages $package"
        missing="$missing
  the $kind ${names%%,*} (in Debian: $package)"
    done <<END
$NEEDS
END
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

ask_user_to_install() {
    fail "$1 Run this as root, then run make again:" "" \
        "  apt-get update && apt-get install -y --no-install-recommends$packages"
}

# sudo may ask for a password only where someone can type it.
may_sudo() {
    have sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo true; }; }
}

apt_get() {
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=300 "$@" </dev/null
}

find_missing "$@"
[ -n "$packages" ] || exit 0
uses_apt || fail "Madder needs these. Install them, then run make again:$missing"

echo "Packages to install:$packages"
as_root=''
if [ "$(id -u)" != 0 ]; then
    may_sudo || ask_user_to_install "That takes root."
    as_root=sudo
fi
# One broken source fails the update, though the lists that matter may be fine.
apt_get update || echo "Some of apt's lists were not updated. Trying all the same." >&2
# shellcheck disable=SC2086 # a word for each package
apt_get install -y --no-install-recommends $packages || ask_user_to_install "apt-get failed."

find_missing "$@"
[ -z "$packages" ] || fail "These are installed, but still cannot be found:$missing"
