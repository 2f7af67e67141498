#!/bin/sh
# Usage: continue.sh PROGRAM BASE_MOD
# Runs bench/continue.c in a home of its own, beside the program, so that a real disk is timed.
set -eu
MADDER_HOME=$(mktemp -d "$(dirname "$1")/home-XXXXXX")
export MADDER_HOME
trap 'rm -rf "$MADDER_HOME"' EXIT
echo
"$1" "$2"
