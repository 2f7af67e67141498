#!/bin/sh
# Usage: compare.sh slice|full BUILD... [--slow BUILD...] [--under EMULATOR BUILD...]
# Plays the same runs in the driver's ways and with each build's driver, on all cores, and compares
# the hashes of every second. The first build must be whole: it also supplies the definitions.
set -eu
size=$1 first=$2
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$first/tests/determinism/pack" >"$work/defs"

WAYS='plain avx2 portable restore'
EMULATED_WAYS='portable restore' # another processor has no other kernels
# Statuses put marks on the HUD here. Those are looks and the bot follows them, so it plays
# differently in the program and in a driver.
LED_BY_LOOKS=level:dead_weight

# MODE SEED PLAYERS CREATURES TICKS [BRIEF], where 0 creatures leaves the limit to the mode.
# Every build plays a short run in every way. A long run has BRIEF, a multiple of 60: the first build
# plays it in every way and the others in one, by turns, and slow builds stop after BRIEF ticks.
runs() {
    if [ "$size" = full ]; then
        echo horde 2 2 0 15000 3600
        echo bench 3 1 100000 120 60
        echo survival 4 1 0 36000 24000
        echo survival 3 4 0 24000 6000
        echo bench 2 1 10000 1200 180
        echo level:whiteout 5 2 0 18000 3600
        echo level:salt_pan 6 3 0 12000 1800
        echo level:cinder_field 7 1 0 18000 3600
        echo level:blackmire 8 2 0 12000 1800
        echo level:proving_ground 3 4 0 18000 3000
        echo level:proving_ground 5 2 0 18000 3000
        echo level:water_run 2 3 0 18000 3000 # an escort
        echo level:dead_weight 2 4 0 18000 3000 # a lift that gathers the party
        echo typing 2 1 0 18000 3600
    fi
    echo survival 1 1 0 7200
    echo survival 2 4 0 1800
    echo level:proving_ground 1 1 0 9000
    echo mortal:rush 1 2 0 6000 # one falls, and is helped up
    echo typing 1 1 0 3600
    echo tutorial 1 1 0 3600
    echo horde_5k 1 1 0 1800
    echo bench 1 1 1000 240
}

# in_turn N WORD...: the Nth word, going round.
in_turn() {
    shift $((1 + $1 % ($# - 1)))
    echo "$1"
}

# For the run in hand, a line for each game: RUN EMULATOR BUILD WAY MODE SEED PLAYERS CREATURES TICKS
games_of_run() {
    emulator=env ways=$WAYS length=$ticks turn=$run
    while [ $# -gt 0 ]; do
        case $1 in
        --slow) length=${brief:-$ticks} ;;
        --under) length=${brief:-$ticks} emulator=$2 ways=$EMULATED_WAYS && shift ;;
        *)
            turn=$((turn + 1)) chosen=$ways
            # shellcheck disable=SC2086 # a word for each way
            [ -z "$brief" ] || [ "$1" = "$first" ] || chosen=$(in_turn "$turn" $ways)
            for way in $chosen; do
                printf '%s\t' "$run" "$emulator" "$1" "$way" "$mode" "$seed" "$players" "$creatures"
                echo "$length"
            done
            ;;
        esac
        shift
    done
}

# Each game leaves its output in RUN-BUILD-WAY.
play_all() {
    export work
    # shellcheck disable=SC2016 # the inner shell expands them
    tr '\t\n' '[\0*]' <"$work/games" | xargs -0 -n 9 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
        out=$work/$1-${3##*/}-$4 emulator=$2 driver=$3/tests/determinism/driver
        shift 3
        "$emulator" "$driver" "$@" <"$work/defs" >"$out" && exit
        echo "FAILED: $driver $*" >&2
        exit 255' sh
}

# compare_game BUILD WAY TICKS, with the run in hand as far as that game went.
compare_game() {
    out=$work/$run-${1##*/}-$2
    sed 1d "$out" >"$work/got"
    head -n $((($3 + 59) / 60)) "$work/reference" >"$work/expected"
    if ! cmp -s "$work/expected" "$work/got"; then
        echo "$1, $2, parts from $first, plain:" >&2
        diff "$work/expected" "$work/got" | grep -m 1 '^[<>]' >&2
        exit 1
    fi
    echo "  same: ${1##*/}, $2 ($(sed -n '1s/kernels //p' "$out")), $3 ticks"
}

# The program reads Lua, looks and sounds included, where the drivers read bytes without them.
compare_program() {
    hash=$(sed -n '$s/.* //p' "$work/reference")
    shelter=--invulnerable
    case $mode in
    mortal:*) place=--mode=${mode#mortal:} shelter='' ;;
    level:*) place=--level=${mode#level:} ;;
    *) place=--mode=$mode ;;
    esac
    line=$("$first/madder" sim "$place" --seed "$seed" --players "$players" \
        --ticks "$ticks" ${shelter:+"$shelter"} --record "$work/run.mdr")
    if [ "$mode" = "$LED_BY_LOOKS" ]; then
        "$first/madder" replay verify "$work/run.mdr" >/dev/null
        echo "  same: madder sim, and its inputs without the looks"
        return
    fi
    case $line in
    *"hash $hash") echo "  same: madder sim, $hash" ;;
    *) echo "The driver ends on $hash, but madder sim says: $line" >&2 && exit 1 ;;
    esac
}

compare_run() {
    echo "$mode, seed $seed, $players playing"
    sed 1d "$work/$run-${first##*/}-plain" >"$work/reference"
    while IFS=$(printf '\t') read -r of _ build way _ _ _ _ length; do
        [ "$of" != "$run" ] || compare_game "$build" "$way" "$length"
    done <"$work/games"
    [ "$creatures" != 0 ] || compare_program
}

# for_each_run COMMAND...
for_each_run() {
    run=0
    while read -r mode seed players creatures ticks brief; do
        run=$((run + 1))
        "$@"
    done <"$work/runs"
}

runs >"$work/runs"
for_each_run games_of_run "$@" >"$work/games"
echo "Playing $(($(wc -l <"$work/games"))) games"
play_all
for_each_run compare_run
