#!/bin/sh
# Usage: future.sh FOLDER
# Copies the engine there as a later version might have it: with unused fields in the world and in
# the schema. Run it from the top of the checkout.
set -eu
future=$1
rm -rf "$future/src" "$future/tests"
mkdir -p "$future/tests"
cp -Rp CMakeLists.txt src "$future"
cp -Rp tests/determinism "$future/tests"
[ ! -d include ] || cp -Rp include "$future"

# edit FILE AWK_PROGRAM, which must change it.
edit() {
    awk "$2" "$future/$1" >"$future/edited"
    if cmp -s "$future/edited" "$future/$1"; then
        echo "$0 no longer fits $1: $2" >&2
        exit 1
    fi
    mv "$future/edited" "$future/$1"
}

# add_state STRUCT: a first member, so that all the others move.
add_state() {
    edit src/sim/state.h "
        { lines[NR] = \$0 }
        /^typedef struct/ { opened = NR }
        /^} $1;/ { lines[opened] = lines[opened] \" uint32_t of_later[2];\" }
        END { for (i = 1; i <= NR; i++) print lines[i] }"
}

# add_field STRUCT FILE: a member, and a first row of its table in that file of the schema.
add_field() {
    edit src/defs/defs.h "/^} $1;/ { print \"float of_later;\" } { print }"
    edit "src/defs/$2" "
        { print }
        /^#define OWNER $1\$/ { getline; print; print \"NUMBER(of_later, 0, 9, 5, \\\"None.\\\"),\" }"
}

add_state md_state
add_state md_player
add_state md_shot
add_field md_weapon_def schema_kinds.c
add_field md_creature_def schema_creatures.c
add_field md_limits schema_modes.c
# The hash covers one of them, in the way that hash.c asks.
edit src/sim/hash.c '{ sub(/state->first_free_slot\);/, "state->first_free_slot, state->of_later[0]);"); print }'
