#!/bin/sh
# Usage: test.sh FOLDER [CTEST_OPTION...]
# Runs the tests that were built in FOLDER on all cores, away from the user's own files.
set -eu
cd "$1"
shift
MADDER_HOME=$(pwd)/test-home
export MADDER_HOME
# One more than there are cores, as those that drive a window mostly wait.
jobs=$(($(getconf _NPROCESSORS_ONLN) + 1))
exec ctest --output-on-failure --no-tests=error --timeout 900 -j "$jobs" "$@"
