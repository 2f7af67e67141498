#!/bin/sh
# Usage: loading.sh MADDER [TIMES...]
# Times `mod check` of generated mods that are 1, 2, 5 and 10 times as large as the base mod, both
# in bytes of Lua and in definitions. Each figure is the least processor time of three loads.
set -eu
madder=$1
shift
[ $# -gt 0 ] || set -- 1 2 5 10
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints milliseconds, and leaves the verdict in a file.
measure() {
    for _ in 1 2 3; do
        ("$madder" mod check "$@" >"$work/verdict" && times) >"$work/times"
        tail -n 1 "$work/times"
    done | awk -F'[ms ]+' '
        { ms = 1000 * (60 * ($1 + $3) + $2 + $4); if (NR == 1 || ms < least) least = ms }
        END { if (NR < 3) exit 1; print least }'
}

definitions() {
    awk '{ print $2 }' "$work/verdict"
}

base_ms=$(measure)
base_definitions=$(definitions)
base_bytes=$(find "$here/../mods/base" -name '*.lua' ! -path '*/tests/*' -exec cat {} + | wc -c)
printf 'The base mod: %d kB of Lua, %d definitions, %.0f ms.\n\n' \
    $((base_bytes / 1000)) "$base_definitions" "$base_ms"
echo '| Times as large | kB of Lua | Definitions | ms more | ms for each time |'
echo '|-|-|-|-|-|'
for times; do
    mod=$work/$times
    mkdir "$mod"
    awk -v folder="$mod" -v bytes=$((times * base_bytes)) \
        -v definitions=$((times * base_definitions)) -f "$here/large_mod.awk"
    ms=$(measure "$mod")
    echo "$times $(cat "$mod"/*.lua | wc -c) $(($(definitions) - base_definitions)) $ms $base_ms" |
        awk '{ printf "| %d | %d | %d | %.0f | %.0f |\n", $1, $2 / 1000, $3, $4 - $5, ($4 - $5) / $1 }'
done
