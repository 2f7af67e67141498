#!/bin/sh
# Usage: build.sh FOLDER [CMAKE_OPTION...]
# Configures and builds in FOLDER. Run it from the top of the checkout.
set -eu
folder=$1
shift

# After `sudo make`, a build that is up to date can still be used without root.
if [ -d "$folder" ] && [ ! -w "$folder" ]; then
    if [ $# = 0 ] && [ -x "$folder/madder" ] &&
        [ -z "$(find src CMakeLists.txt -type f -newer "$folder/madder")" ]; then
        exit 0
    fi
    echo "Cannot write to $folder. Take it back with: sudo chown -R $(id -un) $folder" >&2
    exit 1
fi

# Options that were not asked for are off, whatever the last build in this folder had.
set -- -DMADDER_TESTS=OFF -DMADDER_BENCH=OFF "-DMADDER_WERROR=${CI:-OFF}" "$@"
place=$(pwd -P)
if [ "$(cat "$folder/configured" 2>/dev/null)" != "$place $*" ]; then
    # CMake refuses a cache that was made elsewhere, as it was if the checkout has moved.
    rm -f "$folder/configured" "$folder/CMakeCache.txt"
    mkdir -p "$folder"
    if ! cmake -S "$place" -B "$place/$folder" -G Ninja "$@" >"$folder/configure.log" 2>&1; then
        cat "$folder/configure.log" >&2
        exit 1
    fi
    printf '%s\n' "$place $*" >"$folder/configured"
fi

# Ninja keeps to one line on a terminal. Anywhere else, only what is wrong is worth a line.
if [ -t 1 ]; then
    ninja -C "$folder"
else
    echo "Building in $folder"
    ninja -C "$folder" --quiet
fi
