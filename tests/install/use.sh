#!/bin/sh
# Usage: use.sh game PROGRAM | library PREFIX | fetch PREFIX REPOSITORY
# Uses an installed Madder. scripts/fresh.sh runs this where there is no checkout.
# shellcheck source=tests/install/expect.sh
. "$(dirname "$0")/expect.sh"

# The parent's flags would change every result, if they reached the library.
expect_example_fetches() {
    example=$1/share/doc/madder/examples/embed
    expect_status "the installed library" 0 cc -o "$work/plain" "$example/embed.c" -lmadder -lm
    expect_example_runs "with the installed library" "$work/plain"
    expect_status FetchContent 0 cmake -S "$example" -B "$work/parent" "-DMADDER_REPOSITORY=$2" \
        '-DCMAKE_C_FLAGS=-march=native -ffast-math -ffp-contract=fast -flto'
    expect_status FetchContent 0 cmake --build "$work/parent" -j "$(nproc)"
    expect_example_runs "through FetchContent" XDG_DATA_DIRS=/nowhere "$work/parent/embed"
}

case $1 in
game) expect_survival "$2" ;;
library) expect_example_builds "$2" "$(dirname "$(find "$2/lib" -name libmadder.a)")" ;;
fetch) expect_example_fetches "$2" "$3" ;;
*) exit 2 ;;
esac
