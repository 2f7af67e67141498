#!/bin/sh
# Usage: [SEEDS=30] [CAP=1800] balance.sh MADDER [WEAPON...]
# Lets the bot play Survival with each weapon forced, for at most CAP seconds a run, and prints the
# table of docs/balance.md. It fails if a weapon's median is below the starting gun's, or above 3
# times the median weapon's. Other secret weapons are novelties, and are not judged.
set -eu
seeds=${SEEDS:-30} cap=${CAP:-1800}
MOST_TIMES=3
# shellcheck source=scripts/sweep.sh
. "$(dirname "$0")/sweep.sh"

starter=$(jq -r '.mode.survival.weapon' "$work/base.json")
guns=$(jq -r '(.weapon | keys) - [.mode.survival.grenade] | join(" ")' "$work/base.json")
for gun; do
    case " $guns " in *" $gun "*) ;; *) fail "\"$gun\" is none of these guns: $guns" ;; esac
done
# shellcheck disable=SC2086 # a word for each gun
[ $# -gt 0 ] || set -- $guns
chosen=$(printf '%s\n' "$starter" "$@" | sort -u)

# Writes a mod in which the player starts with that gun, and can come by no other.
force() {
    mkdir -p "$work/forced"
    echo '{"id": "forced"}' >"$work/forced/mod.json"
    {
        echo "patch.mode 'survival' { weapon = '$1', gun_item = unset }"
        echo "patch.item 'war_machine' { weight = 0 }"
        echo "patch.status 'secret_handouts' { every = {} }"
        for other in $guns; do
            echo "patch.weapon '$other' { secret = '$other' ~= '$1', locked = false }"
        done
    } >"$work/forced/main.lua"
}

for gun in $chosen; do
    echo "Playing $seeds seeds with $gun" >&2
    force "$gun"
    "$madder" sim --mod "$work/forced" --runs "$seeds" --ticks $((cap * TICK_RATE)) --json \
        >"$work/runs.json"
    jq --arg id "$gun" --argjson rate $TICK_RATE --slurpfile base "$work/base.json" \
        '$base[0].weapon[$id] as $gun
        | {id: $id, name: $gun.name, secret: $gun.secret, seconds: [.runs[].ticks / $rate]}' \
        "$work/runs.json" >>"$work/results.json"
done

jq -rs --arg starter "$starter" --argjson seeds "$seeds" --argjson cap "$cap" \
    --argjson times $MOST_TIMES '
    def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;
    def row($last):
        "| \(.name) | \(.median | round) | \(.seconds | min | round) | \(.seconds | max | round)"
        + " | \($last) |";

    map(.median = (.seconds | median)) | sort_by(.median)
    | map(select(.secret and .id != $starter)) as $novelties
    | . - $novelties
    | (.[] | select(.id == $starter) | .median) as $low
    | (map(.median) | median) as $middle
    | ($times * $middle) as $high
    | map(.verdict = if .median < $low then "too weak"
                     elif .median > $high then "too strong"
                     elif .median >= $cap then "unknown: raise CAP"
                     else "within" end)
    | map(select(.verdict != "within") | .name) as $outside
    | "Seconds survived over seeds 1 to \($seeds), in runs of at most \($cap) s.",
      "",
      "| Weapon | Median | Shortest | Longest | Verdict |",
      "|-|-|-|-|-|",
      (.[] | row(.verdict)),
      ($novelties[] | row("a novelty")),
      "",
      "The median weapon lasts \($middle | round) s, so the bound is \($low | round) to"
      + " \($high | round) s. "
      + if $outside == [] then "Every weapon is within it."
        else "Not shown to be within it: \($outside | join(", "))." end
' "$work/results.json" >"$work/table.md"

cat "$work/table.md"
! grep -q 'Not shown to be within it' "$work/table.md"
