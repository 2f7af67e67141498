#!/bin/sh
# Sourced by the checks of an installed Madder, which work in a scratch folder of their own.
# shellcheck source=tests/scripts/expect.sh
. "$(dirname "$0")/../scripts/expect.sh"
export MADDER_HOME="$work/home"

# expect_survival PROGRAM. With no display, a bot plays and the real renderer draws the end.
expect_survival() {
    expect_status "$1 plays Survival" 0 env -C / -u DISPLAY -u WAYLAND_DISPLAY \
        "$1" --mode survival --seed 1 --ticks 120 --size 320x180 --quality low
    expect_text output 'survival, seed 1: running at 0:02'
    [ -n "$(find "$MADDER_HOME" -name '*.png' -size +8k)" ] || fail "there is no screenshot"
    rm -rf "$MADDER_HOME"
}

# expect_example_runs NAME COMMAND...
expect_example_runs() {
    what=$1
    shift
    expect_status "the example, $what" 0 env -C / "$@"
    expect_text output ' killed by '
    [ -f "$work/deaths" ] || cp "$work/output" "$work/deaths"
    cmp -s "$work/output" "$work/deaths" || fail "it played another run than the last build did"
}

# expect_example_builds PREFIX LIBRARY_FOLDER, in each way that docs/library.md gives.
expect_example_builds() {
    example=$1/share/doc/madder/examples/embed
    export PKG_CONFIG_PATH="$2/pkgconfig"
    # shellcheck disable=SC2046 # a word for each flag
    expect_status "pkg-config" 0 cc -std=c99 -o "$work/shared" "$example/embed.c" \
        $(pkg-config --cflags --libs madder) -lm
    expect_example_runs shared LD_LIBRARY_PATH="$2" "$work/shared"
    # shellcheck disable=SC2046 # a word for each flag
    expect_status "pkg-config --static" 0 cc -o "$work/static" "$example/embed.c" \
        $(pkg-config --cflags --libs --static madder | sed 's/-lmadder/-l:libmadder.a/')
    expect_example_runs static XDG_DATA_DIRS="/nowhere:$1/share" "$work/static"

    cp -R "$example" "$work/both"
    cat >>"$work/both/CMakeLists.txt" <<'END'
add_executable(static embed.c)
target_link_libraries(static PRIVATE madder::static)
file(SIZE ${madder_BASE_MOD}/mod.json size)
END
    expect_status find_package 0 cmake -S "$work/both" -B "$work/found" -G Ninja \
        "-DCMAKE_PREFIX_PATH=$1"
    expect_status find_package 0 ninja -C "$work/found"
    expect_example_runs madder::madder "$work/found/embed"
    expect_example_runs madder::static XDG_DATA_DIRS="$1/share" "$work/found/static"
    rm -rf "$work/both" "$work/found"
}
