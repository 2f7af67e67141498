#!/bin/sh
# Usage: manual.sh PROGRAM
# Follows docs/tutorial.md in a scratch folder, and loads the Lua of the other pages. Run it from the
# top of the checkout. What is done with a block depends on its fence:
#   lua               in the other pages, it is a whole mod that must pass `mod check`
#   lua title="FILE"  in the tutorial, it is added to the end of FILE; elsewhere it is left out
#   console           its "$ " lines are run, and must print the rest, where ... stands for any text
#   sh                it is run, and must succeed. These open the game, which gets one second
. tests/scripts/expect.sh
checkout=$PWD
program=$1
unset DISPLAY WAYLAND_DISPLAY
XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=${MADDER_HOME:-$work}/tutorial
export XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
unset MADDER_HOME

# shellcheck disable=SC2317 # the pages call it
madder() {
    case $1 in
    mod) "$program" "$@" ;;
    *) "$program" "$@" --ticks 60 --size 160x90 --quality low ;;
    esac
}

# each_block PAGE FUNCTION calls it with each fence's words, with the block in the file "block".
each_block() {
    number=0 fence=
    while IFS= read -r line <&3; do
        number=$((number + 1))
        if [ -z "$fence" ]; then
            case $line in '```'*) fence=${line#???}. place=$1:$number && : >"$work/block" ;; esac
        elif [ "$line" = '```' ]; then
            "$2" "${fence%.}"
            fence=
        else
            printf '%s\n' "$line" >>"$work/block"
        fi
    done 3<"$checkout/$1"
}

expect_transcript() {
    name=$place
    sed -n 's/^[$] //p' "$work/block" >"$work/commands"
    while IFS= read -r command; do
        printf '$ %s\n' "$command"
        eval "$command" </dev/null 2>&1 || true
    done <"$work/commands" >"$work/output"
    pattern=$(sed -e 's/[][*?\\]/\\&/g' -e 's/[.][.][.]/*/g' "$work/block")
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $(cat "$work/output") in
    $pattern) ;;
    *) fail "the page shows something else" ;;
    esac
}

follow() {
    case $1 in
    console) expect_transcript ;;
    sh) expect_status "$place" 0 eval "$(cat "$work/block")" ;;
    'lua title="'*'"') file=${1#*\"} && cat "$work/block" >>"${file%\"}" ;;
    *) expect_status "$place: a block that cannot be followed" 0 false ;;
    esac
    count=$((count + 1))
}

load() {
    [ "$1" = lua ] || return 0
    rm -rf snippet
    mkdir -p snippet/tests
    echo '{ "id": "snippet", "depends": ["base"] }' >snippet/mod.json
    : >snippet/main.lua
    file=main.lua action=check
    if grep -q '^test(' "$work/block"; then file=tests/snippet.lua action=test; fi
    cp "$work/block" "snippet/$file"
    expect_status "$place" 0 madder mod "$action" snippet
    count=$((count + 1))
}

# expect_page PAGE FUNCTION
expect_page() {
    count=0
    each_block "$1" "$2"
    expect_status "$1 has blocks" 0 test "$count" -gt 0
}

cd "$work"
expect_page docs/tutorial.md follow
for page in README.md docs/modding.md docs/testing.md docs/missions.md docs/looks.md \
    docs/places.md docs/sounds.md; do
    expect_page "$page" load
done
