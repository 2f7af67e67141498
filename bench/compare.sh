#!/bin/sh
# Usage: compare.sh MADDER PEER PLOT.svg
# Times the crowd at five sizes and in its worst cases. Each timing is made beside one of the peer,
# so that a machine whose speed drifts slows both alike. docs/performance.md explains the figures.
set -eu
export LC_ALL=C
madder=$1 peer=$2 plot=$3
here=$(dirname "$0")
results=$(mktemp)
trap 'rm -f "$results"' EXIT

# measure NAME FLAG...: adds a line of NAME, then the peer's JSON, then ours.
measure() {
    name=$1
    shift
    [ ! -t 2 ] || printf '\r\033[KRound %s: %s' "$round" "$name" >&2
    theirs=$("$peer" | tail -n 1)
    ours=$("$madder" bench --json "$@")
    printf '%s %s %s\n' "$name" "$theirs" "$ours" >>"$results"
}

for round in $(seq "${ROUNDS:-5}"); do
    for creatures in 384 1000 10000 100000; do
        measure "$creatures" --creatures "$creatures"
    done
    for name in blast pile fire war; do
        measure "$name" --creatures 100000 --case "$name" --ticks 120
    done
    [ "$round" != 1 ] || measure 1000000 --creatures 1000000 --ticks 120
done
[ ! -t 2 ] || printf '\r\033[K' >&2

awk -f "$here/results.awk" -f "$here/tables.awk" "$results"
awk -f "$here/results.awk" -f "$here/plot.awk" "$results" >"$plot"
printf '\nThe plot is in %s.\n' "$plot"
