#!/bin/sh
# Shows layers.sh source trees of one line each.
. tests/scripts/expect.sh

# check STATUS FILE LINE
check() {
    rm -rf "$work/src"
    mkdir -p "$work/src/${2%/*}"
    printf '\n%s\n' "$3" >"$work/src/$2"
    expect_status "$2: $3" "$1" sh scripts/layers.sh "$work/src"
    [ "$1" = 0 ] || expect_text output "src/$2:"
}

check 0 sim/crowd/a.c '#include "defs/defs.h"'
check 0 sim/crowd/a.c '#include "sim/state.h"'
check 0 bot/a.c '#include "sim/view.h"'
check 0 mod/a.c '#include <lua.h>'
check 0 client/platform/a.c '#include <SDL.h>'
check 0 run/a.c 'md_world_step(world, inputs);'

check 1 defs/a.h '#include "sim/types.h"'
check 1 bot/a.c '#include "sim/state.h"'
check 1 sim/a.c '#  include "core/../client/play.h"'
check 1 sim/a.c '#include "state.h"'
check 1 sim/a.c '#include <client/play.h>'
check 1 sim/a.c '#include <time.h>'
check 1 cli/a.c '#include <lua.h>'
check 1 client/ui/a.c '#include <SDL.h>'
check 1 client/a.c 'md_world_step(world, inputs);'
check 1 extra/a.c 'int x;'

check 0 sim/a.h 'typedef int md_thing;'
printf '} md_thing;\n' >"$work/src/sim/b.h"
expect_status 'two types of one name' 1 sh scripts/layers.sh "$work/src"
