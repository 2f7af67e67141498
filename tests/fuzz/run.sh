#!/bin/sh
# Usage: run.sh BUILD SECONDS [NAME...]
# Runs those fuzz targets, or all, for that long each and on all cores. BUILD has MADDER_FUZZ on.
# FUZZ_SEED changes the seed. An input that finds a fault is left in BUILD/tests/fuzz.
set -eu
here=$(dirname "$0") programs=$1/tests/fuzz seconds=$2
shift 2

if [ $# != 1 ]; then
    for source in "$here"/fuzz_*.c; do
        name=${source##*/fuzz_}
        case " $* " in "  " | *" ${name%.c} "*) echo "${name%.c}" ;; esac
    done | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" "$programs/../.." "$seconds"
    exit
fi

name=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/corpus"
[ ! -d "$here/found/$name" ] || cp "$here/found/$name"/* "$work/corpus"
if MADDER_FUZZ_SEEDS=$work/corpus "$programs/fuzz_$name" "-seed=${FUZZ_SEED:-1}" -timeout=60 \
    "-max_total_time=$seconds" "-artifact_prefix=$programs/$name-" "$work/corpus" >"$work/log" 2>&1; then
    echo "  $name: $(sed -n 's/^#\([0-9]*\).*DONE *cov: \([0-9]*\).*/\1 inputs, \2 edges/p' "$work/log")"
else
    grep -v '^#[0-9]' "$work/log" | tail -n 100 >&2
    echo "To see it again, run $programs/fuzz_$name on the file named above." >&2
    exit 1
fi
