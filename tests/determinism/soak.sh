#!/bin/sh
# Usage: soak.sh BUILD
# Plays many seeds and long runs on all cores, checking the world's invariants as it goes. Meant for
# a build with sanitizers. SEEDS sets how many short runs there are.
set -eu
tools=$1/tests/determinism
defs=$(mktemp)
trap 'rm -f "$defs"' EXIT
"$tools/pack" >"$defs"

# WAY MODE SEED PLAYERS CREATURES TICKS. The longest come first, so that the cores finish together.
runs() {
    echo restore survival 1002 4 0 30000
    echo plain survival 1001 1 0 72000
    echo restore horde 1009 2 0 15000
    echo plain bench 1005 1 100000 120
    echo checked bench 1003 1 10000 600
    echo restore bench 1004 4 10000 600
    echo checked level:proving_ground 1003 4 0 18000
    echo restore level:cell_block 1010 3 0 12000
    echo restore rush 1006 2 0 3600
    echo checked typing 1007 1 0 9000
    echo checked tutorial 1008 1 0 9000
    # Arenas, ways and players go round at different rates, so that they meet in new ways.
    set -- survival level:whiteout level:salt_pan level:cinder_field level:blackmire
    for seed in $(seq "${SEEDS:-20}"); do
        way=checked
        [ $((seed % 3)) != 0 ] || way=restore
        echo "$way" "$1" "$seed" $((seed % 4 + 1)) 0 9000
        set -- "$@" "$1"
        shift
    done
}

export tools defs
# shellcheck disable=SC2016 # the inner shell expands them
runs | xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
    if "$tools/driver" "$@" <"$defs" >/dev/null; then
        echo "sound: $*"
    else
        echo "FAILED: driver $*" >&2
        exit 1
    fi' sh
