#!/bin/sh
# Usage: record.sh BUILD
# Records those replays of the corpus that are missing. One that exists is never recorded again: see
# docs/replays.md. BUILD is a folder in which `make test` has run.
set -eu
build=$1 corpus=$(dirname "$0")/corpus
words=$(mktemp)
trap 'rm -f "$words"' EXIT
echo 'été ox жук 蜘蛛 spider naïve' >"$words"

is_missing() {
    file=$corpus/$1.mdr
    [ ! -e "$file" ] && echo "$file"
}

# sim NAME FLAG...
sim() {
    is_missing "$1" || return 0
    shift
    "$build/madder" sim --record "$file" "$@"
}

# scribble NAME MODE|SEED
scribble() {
    is_missing "$1" || return 0
    "$build/tests/replay/scribble" "$file" "$2"
}

sim survival --ticks 10800
sim survival_four --players 4 --level whiteout --seed 2 --ticks 3600 --give shotgun
sim rush_two --mode rush --players 2
sim typing --mode typing --ticks 3600
sim typing_own_words --mode typing --words "$words" --ticks 1800
sim tutorial --mode tutorial
sim horde --mode horde --ticks 1800 --invulnerable
sim horde_5k --mode horde_5k --players 2 --ticks 1200
sim horde_25k --mode horde_25k --ticks 600
sim bench --mode bench --ticks 30
sim proving_ground --level proving_ground
sim water_run_three --level water_run --players 3
sim dead_weight_four --level dead_weight --players 4 --ticks 5400
sim cell_block --level cell_block
sim dead_mens_guns --level dead_mens_guns --difficulty easy --ticks 3600
sim flashpoint --level flashpoint --ticks 3600
sim grey_lung --level grey_lung
sim hard_landing --level hard_landing --ticks 3600
sim throne_hard --level throne --difficulty hard
scribble wild_survival survival
for seed in 1 2 3 4; do
    scribble "wild_mod_$seed" "$seed"
done
