#!/bin/sh
# Usage: soak.sh BUILD
# Plays many seeds and long runs on all cores, checking the world's invariants as it goes. Meant for
# a build with sanitizers. SEEDS sets how many short runs there are.
set -eu
tools=$1/tests/determinism
defs=$(mktemp)
trap 'rm -f "$defs"' EXIT
"$tools/pack" >"$defs"

# WAY MODE SEED PLAYERS CREATURES TICKS
runs() {
    echo plain survival 1001 1 0 108000
    echo restore survival 1002 4 0 54000
    echo checked level:proving_ground 1003 4 0 18000
    echo checked bench 1003 1 10000 1200
    echo restore bench 1004 4 10000 1200
    echo plain bench 1005 1 100000 300
    for seed in $(seq "${SEEDS:-64}"); do
        way=checked
        [ $((seed % 3)) != 0 ] || way=restore
        echo "$way" survival "$seed" $((seed % 4 + 1)) 0 18000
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
