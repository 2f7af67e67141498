#!/bin/sh
# Usage: quick.sh BUILD_FOLDER
# Installs into a scratch folder, moves that, and uses all that is there. scripts/fresh.sh does the
# rest, on a system that has never seen the checkout. Run it from the top of the checkout.
. tests/install/expect.sh
build=$1
prefix=$work/игра

expect_status "a relative prefix" 1 sh scripts/install.sh install "$build" relative
expect_status install 0 env DESTDIR="$work/a stage" sh scripts/install.sh install "$build" /opt/m
mv "$work/a stage/opt/m" "$prefix"
expect_status "no path of this machine" 1 grep -r -l -F -e "$(pwd -P)/" -e "$work" "$prefix"
expect_survival "$prefix/bin/madder"
expect_status "an example mod" 0 "$prefix/bin/madder" mod test "$prefix/share/madder/mods/examples/drover"
expect_status "it reads its own base mod" 0 mv "$prefix/share/madder/mods/base/main.lua" "$work"
expect_status "it reads its own base mod" 1 "$prefix/bin/madder" sim --ticks 1
mv "$work/main.lua" "$prefix/share/madder/mods/base"

# pkg-config writes other letters with backslashes, which only a Makefile or eval takes away.
mv "$prefix" "$work/moved"
prefix=$work/moved
expect_example_builds "$prefix" "$(dirname "$(find "$prefix" -name libmadder.a)")"

awk '/^```/ { inside = /c$/; next } inside' docs/library.md >"$work/manual.c"
# shellcheck disable=SC2046 # a word for each flag
expect_status "the manual's program" 0 cc -Werror -o "$work/manual" "$work/manual.c" \
    $(pkg-config --cflags --libs madder) "-Wl,-rpath,$(pkg-config --variable=libdir madder)"
expect_status "the manual's program" 0 "$work/manual"
ticks=$(sed -n 's/^dead after //p' "$work/output")
expect_status "the manual's program" 0 "$prefix/bin/madder" sim --mode rush --seed 7
expect_text output "($ticks)"

expect_status "the desktop entries" 0 desktop-file-validate "$prefix"/share/applications/*
expect_empty output
expect_status "the man page" 0 mandoc -T lint -W error "$prefix/share/man/man6/madder.6"
sh tests/install/completion.sh "$prefix"

# A project that takes us in gets the library alone, and neither side's flags spoil the other's.
expect_status FetchContent 0 cmake -S examples/embed -B "$work/parent" -G Ninja \
    -DMADDER_REPOSITORY=unused "-DFETCHCONTENT_SOURCE_DIR_MADDER=$PWD" \
    '-DCMAKE_C_FLAGS=-Ofast -ffp-contract=fast'
expect_status "what is looked for" 1 grep -i -E 'sdl|epoxy|sqlite|enet|BUILD_TYPE:STRING=.' \
    "$work/parent/CMakeCache.txt"
ninja -C "$work/parent" -t commands embed >"$work/commands"
grep -e '-c .*/embed[.]c' "$work/commands" >"$work/theirs"
expect_status "their flags" 1 grep -E -e ' -(W|D|std|fno|fvis)|=off|/src ' "$work/theirs"
grep -e '-c .*/src/' "$work/commands" >"$work/ours"
expect_text ours sim/step.c
expect_status "our flags" 1 grep -v -e 'contract=fast.* -fno-fast-math.* -ffp-contract=off' \
    "$work/ours"

mkdir "$prefix/share/madder/mods/mine"
: >"$prefix/share/madder/mods/mine/main.lua"
expect_status uninstall 0 sh scripts/install.sh uninstall "$build" "$prefix"
expect_status "what is left" 0 find "$prefix" ! -type d
[ "$(cat "$work/output")" = "$prefix/share/madder/mods/mine/main.lua" ] || fail "not one file"
