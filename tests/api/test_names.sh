#!/bin/sh
# Usage: test_names.sh BUILD_FOLDER VERSION
# Both libraries export what the header declares and nothing else, and the header stands alone.
. tests/scripts/expect.sh
build=$1 version=$2
header=include/madder/madder.h

sed -n 's/^MD_API .*[ *]\(md_[a-z_]*\)(.*/\1/p' $header | sort >"$work/declared"
nm -D --defined-only -j "$build/libmadder.so" | sort >"$work/shared"
nm -g --defined-only -j "$build/libmadder.a" | grep -v -e '^$' -e ':$' | sort >"$work/static"
expect_status "the shared library's names" 0 diff "$work/declared" "$work/shared"
expect_text declared md_sim_step
expect_status "the static library's names" 0 diff "$work/declared" "$work/static"
expect_status "no public name is the game's own" 1 \
    sh -c "nm -j '$build/madder' | grep -x -F -f '$work/declared'"

expect_status "what it needs" 0 readelf -d "$build/libmadder.so"
expect_text output '[libmadder.so.0]'
cp "$work/output" "$work/dynamic"
expect_status "no window and no database" 1 grep -E 'NEEDED.*(SDL|GL|epoxy|sqlite)' "$work/dynamic"

strict='-fsyntax-only -pedantic-errors -Wall -Wextra -Wconversion -Wshadow -Werror'
for way in 'cc -x c -std=c99' 'c++ -x c++ -std=c++11' 'c++ -x c++ -std=c++20'; do
    # shellcheck disable=SC2086 # a word for each flag
    expect_status "$way" 0 $way $strict $header
done

name="the header's version"
sed -n 's/^#define MD_LIBRARY_\(MAJOR\|MINOR\|PATCH\) //p' $header | paste -s -d . >"$work/version"
expect_text version "$version"
