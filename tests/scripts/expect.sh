#!/bin/sh
# Sourced by the scripts' tests: a scratch folder, and checks that say what differed.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    printf '%s\n' "FAILED: $name: $1" "It printed:" >&2
    cat "$work/output" >&2
    exit 1
}

# expect_status NAME STATUS COMMAND... What it prints goes to the file "output".
expect_status() {
    name=$1 want=$2 got=0
    shift 2
    "$@" </dev/null >"$work/output" 2>&1 || got=$?
    [ "$got" = "$want" ] || fail "exit status $got, not $want"
}

# expect_text FILE TEXT
expect_text() {
    grep -q -F -e "$2" "$work/$1" || fail "$1 lacks \"$2\": $(cat "$work/$1")"
}

expect_empty() {
    [ ! -s "$work/$1" ] || fail "$1 is not empty: $(cat "$work/$1")"
}
