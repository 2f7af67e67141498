#!/bin/sh
# Usage: compare.sh slice|full BUILD [BUILD...] [--under EMULATOR BUILD...]
# Plays the same runs in each of the driver's ways and with each build's driver, and compares the
# hashes of every second. The first build must be whole: it also supplies the definitions.
set -eu
size=$1 first=$2
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$first/tests/determinism/pack" >"$work/defs"

# MODE SEED PLAYERS CREATURES TICKS, where 0 creatures leaves the limit to the mode.
runs() {
    echo survival 1 1 0 7200
    echo survival 2 4 0 1800
    echo level:proving_ground 1 1 0 9000
    echo typing 1 1 0 3600
    echo tutorial 1 1 0 3600
    echo bench 1 1 1000 240
    [ "$size" = full ] || return 0
    for seed in 3 4 5 6 7 8; do
        echo survival "$seed" $((seed % 4 + 1)) 0 36000
        echo level:proving_ground "$seed" $((seed % 4 + 1)) 0 18000
    done
    echo bench 2 1 10000 1200
    echo bench 3 1 100000 120
}

# drive BUILD WAY
drive() {
    ${emulator:+"$emulator"} "$1/tests/determinism/driver" "$2" "$mode" "$seed" "$players" \
        "$creatures" "$ticks" <"$work/defs" >"$work/$2.out"
    sed 1d "$work/$2.out" >"$work/$2.hashes"
}

# compare BUILD WAY
compare() {
    if ! cmp -s "$work/expected" "$work/$2.hashes"; then
        echo "$1, $2, parts from $first, plain:" >&2
        diff "$work/expected" "$work/$2.hashes" | grep -m 1 '^[<>]' >&2
        exit 1
    fi
    echo "  same: ${1##*/}, $2 ($(sed -n '1s/kernels //p' "$work/$2.out"))"
}

compare_ways() {
    drive "$1" plain &
    plain=$!
    drive "$1" portable && drive "$1" restore || failed=yes
    wait "$plain"
    [ -z "${failed:-}" ]
    [ -f "$work/expected" ] || cp "$work/plain.hashes" "$work/expected"
    for way in plain portable restore; do
        compare "$1" "$way"
    done
}

# The program reads Lua, looks and sounds included, where the drivers read bytes without them.
compare_program() {
    hash=$(sed -n '$s/.* //p' "$work/expected")
    case $mode in
    level:*) place=--level=${mode#level:} ;;
    *) place=--mode=$mode ;;
    esac
    line=$("$first/madder" sim "$place" --seed "$seed" --players "$players" \
        --ticks "$ticks" --invulnerable)
    case $line in
    *"hash $hash") echo "  same: madder sim, $hash" ;;
    *) echo "The driver ends on $hash, but madder sim says: $line" >&2 && exit 1 ;;
    esac
}

runs >"$work/runs"
while read -r mode seed players creatures ticks; do
    echo "$mode, seed $seed, $players playing, $ticks ticks"
    rm -f "$work/expected"
    emulator='' previous=''
    for argument; do
        if [ "$previous" = --under ]; then
            emulator=$argument
        elif [ "$argument" != --under ]; then
            compare_ways "$argument"
        fi
        previous=$argument
    done
    [ "$creatures" != 0 ] || compare_program
done <"$work/runs"
