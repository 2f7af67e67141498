#!/bin/sh
# Usage: corpus.sh WHOLE_BUILD BUILD... [--under qemu-aarch64|node BUILD...]
# Plays the corpus of replays with each build of the engine, on all cores. Every hash must be the
# recorded one. The whole build only unpacks them.
set -eu
here=$(dirname "$0") whole=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for replay in "$here"/../replay/corpus/*.mdr; do
    "$whole/tests/determinism/unpack" "$replay" >"$work/${replay##*/}"
done

# play_corpus COMMAND...
play_corpus() {
    # shellcheck disable=SC2016 # the inner shell expands them
    find "$work" -name '*.mdr' -print0 | xargs -0 -I {} -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
        "$@" <"$0" >"$0.end" && exit
        echo "FAILED: ${0##*/}, played by $*" >&2
        exit 255' {} "$@"
}

under=
while [ $# -gt 0 ]; do
    if [ "$1" = --under ]; then
        under=$2
        shift 2
    fi
    rerun=$1/tests/determinism/rerun
    rm -f "$work"/*.end
    case $under in
    node) play_corpus node "$here/wasi.js" "$rerun" ;;
    *) play_corpus ${under:+"$under"} "$rerun" ;;
    esac
    awk -v build="${1##*/}" '{ ticks += $1 }
        END { printf "  same: %s, %d replays, %d ticks\n", build, NR, ticks; exit NR != ARGC - 1 }' \
        "$work"/*.end
    shift
done
