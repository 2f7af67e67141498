#!/bin/sh
# Usage: [SEEDS=20] [CAP=900] [QUICK=1] campaign.sh MADDER [LEVEL...]
# Lets the bot play the campaign's missions, or those named, for at most CAP seconds a run, and
# prints the table of docs/balance.md. It fails if a mission misses a target. QUICK=1 plays only
# normal, on 8 seeds unless SEEDS says otherwise, and tells how each lost run ended.
set -eu
quick=${QUICK:+true}
seeds=${SEEDS:-$([ "$quick" ] && echo 8 || echo 20)} cap=${CAP:-900}
# shellcheck source=scripts/sweep.sh
. "$(dirname "$0")/sweep.sh"

named=$#
# shellcheck disable=SC2046 # ids have no spaces
[ $# -gt 0 ] || set -- $(jq -r '[.chapter[]] | sort_by(.order)[] | .missions[]?' "$work/base.json")

# play NAME [OPTION...]: the runs of the level in hand go to NAME.json.
play() {
    name=$1
    shift
    "$madder" sim --level "$level" --runs "$seeds" --ticks $((cap * TICK_RATE)) --json "$@" \
        >"$work/$name.json"
}

# shellcheck disable=SC2016 # these are jq's variables
row='
def wins: [.[].runs[] | select(.outcome == "won")];
def median: sort | if length == 0 then null else (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2 end;
def count: if $quick then "-" else wins | length end;
($base[0].chapter | map(select(.missions // [] | index($level)).order) | first) as $chapter
| ({"1": [70, 100], "2": [40, 75], "3": [15, 50]}[$chapter | tostring] // [0, 100]) as [$least, $most]
| ($normal | wins | length) as $won
| ($normal | wins | map(.ticks / 60) | median) as $time
| [ if $won < 2 then "under 2 wins" else empty end,
    if $won * 100 < $least * $seeds then "too hard" else empty end,
    if $won * 100 > $most * $seeds then "too easy" else empty end,
    if $time and $time < 90 then "too short" else empty end,
    if $time and $time > 360 then "too long" else empty end,
    ([$normal, $pair, $easy, $hard | .[].runs[] | select(.outcome == "running")] | length
     | if . > 0 then "\(.) unfinished" else empty end),
    if $quick then empty else
      if ($idle | count) > 0 then "idle wins" else empty end,
      if ($pair | count) == 0 then "no win for two" else empty end,
      if ($hard | count) == 0 then "no win on hard" else empty end,
      if ($easy | count) <= ($hard | count) then "easy is no easier" else empty end
    end ] as $faults
| "| \($chapter // "-") | `\($level)` | \($won) | \($time // 0 | round) | \($base[0].level[$level].par // 0)"
  + " | \($easy | count) | \($hard | count) | \($pair | count) | \($idle | count)"
  + " | \(if $faults == [] then "met" else "MISSED: " + ($faults | join(", ")) end) |"'

echo "| Chapter | Mission | Wins of $seeds | Median win, s | Par, s | Easy | Hard | Two players | Idle | Targets |"
echo '|-|-|-|-|-|-|-|-|-|-|'
touch "$work/easy.json" "$work/hard.json" "$work/pair.json" "$work/idle.json" "$work/rows" "$work/losses"
for level; do
    play normal
    if [ "$quick" ]; then
        jq -r --arg level "$level" '.runs[] | select(.outcome != "won")
            | "- `\($level)`, seed \(.seed), \(.ticks / 60 | round) s, objective \(.objective): "
              + (.failure.text // .killed_by // "unfinished")' "$work/normal.json" >>"$work/losses"
    else
        play easy --difficulty easy
        play hard --difficulty hard
        play pair --players 2
        play idle --bot idle
    fi
    jq -nr --arg level "$level" --argjson seeds "$seeds" --argjson quick "${quick:-false}" \
        --slurpfile base "$work/base.json" --slurpfile normal "$work/normal.json" \
        --slurpfile easy "$work/easy.json" --slurpfile hard "$work/hard.json" \
        --slurpfile pair "$work/pair.json" --slurpfile idle "$work/idle.json" "$row" >"$work/row"
    tee -a "$work/rows" <"$work/row"
done

if [ "$quick" ]; then
    echo
    cat "$work/losses"
elif [ "$named" -eq 0 ]; then
    # A mission that is always won on both tells nothing, so the totals are judged too.
    awk -F '|' '{ easy += $7; hard += $8 }
        END { printf "\nIn all, easy is won %d times and hard %d%s.\n", easy, hard, (easy > hard ? "" : ": MISSED") }' \
        "$work/rows" >"$work/row"
    tee -a "$work/rows" <"$work/row"
fi
! grep -q MISSED "$work/rows"
