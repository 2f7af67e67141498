#!/bin/sh
# Usage: compare.sh MADDER PEER
# Times the crowd at four sizes, then against the peer. The two take turns, so that a machine whose
# speed drifts slows both alike. docs/performance.md explains the figures.
set -eu
export LC_ALL=C
madder=$1 peer=$2
ROUNDS=7

# field NAME JSON
field() {
    printf '%s\n' "$2" | sed -n "s/.*\"$1\": \"\{0,1\}\([^,\"}]*\).*/\1/p"
}

row() {
    printf '%10s %9s %9s %12s %8s %8s %8s %7s %12s\n' "$@"
}

row creatures 'tick ms' 'p99 ms' ns/creature spacing '5th pct' heart kills 'state bytes'
for creatures in 384 1000 10000 100000; do
    json=$("$madder" bench --creatures "$creatures" --json)
    set --
    for name in creatures tick_ms_mean tick_ms_p99 ns_per_creature spacing spacing_p5 \
        spacing_heart kills state_bytes; do
        set -- "$@" "$(field "$name" "$json")"
    done
    row "$@"
done

printf '\nNanoseconds for each body and tick, at 10,000 bodies (%s kernels):\n' \
    "$(field kernels "$json")"
printf '%10s %9s %9s\n' Chipmunk2D Madder ratio
ratios=''
for _ in $(seq "$ROUNDS"); do
    json=$("$peer")
    theirs=$(field ns_per_body "$json")
    json=$("$madder" bench --creatures 10000 --json)
    ours=$(field ns_per_creature "$json")
    ratio=$(awk "BEGIN { printf \"%.1f\", $theirs / $ours }")
    printf '%10s %9s %9s\n' "$theirs" "$ours" "$ratio"
    ratios="$ratios$ratio
"
done
median=$(printf '%s' "$ratios" | sort -n | sed -n "$((ROUNDS / 2 + 1))p")
printf '\nMedian ratio %s at spacing %s. The goal is at least 20 at 0.85.\n' "$median" \
    "$(field spacing "$json")"
