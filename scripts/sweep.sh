# shellcheck shell=sh disable=SC2034,SC2154
# What a script that plays many seeds starts with, once it has set `seeds` and `cap`. It takes the
# first argument as `madder`, and makes the folder `work`, with the definitions in base.json.
export LC_ALL=C
TICK_RATE=60

fail() {
    printf '%s: %s\n' "${0##*/}" "$1" >&2
    exit 2
}

[ $# -gt 0 ] || fail "name the program, as in: sh $0 build/madder"
madder=$1
shift
for number in "$seeds" "$cap"; do
    case $number in
    0* | *[!0-9]*) fail "SEEDS and CAP are whole numbers from 1, not \"$number\"" ;;
    esac
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

"$madder" mod dump --json >"$work/base.json"
