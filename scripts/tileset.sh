#!/bin/sh
# Usage: tileset.sh MADDER TILESET.tsx [MOD]
# Draws the picture of a Tiled tileset, as TILESET.png, from what its tiles say that they are. The
# game draws each in a level made for the purpose, and ImageMagick cuts them out and labels them.
# Needs jq and ImageMagick 6 or later.
set -eu
madder=$1 tileset=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

SIDE=64 # pixels of a tile
CELL=80 # pixels of a cell in the game's picture, where each tile has 3 by 3 cells
attribute() {
    sed -n "s/.*<tileset .* $1=\"\([0-9]*\)\".*/\1/p" "$tileset"
}
columns=$(attribute columns)
count=$(attribute tilecount)
rows=$(((count + columns - 1) / columns))

# A line for each tile: its number, class, id and weapon.
awk -F'"' '
function flush() { if (class) print number, class, id, weapon }
/<tile / { flush(); number = $2; class = $4; id = class; weapon = "" }
/<property / { if ($2 == "weapon") weapon = $(NF - 1); else if ($2 == class) id = $(NF - 1) }
END { flush() }' "$tileset" >"$work/tiles"

"$madder" mod dump ${3:+"$3"} >"$work/dump.json"
# shellcheck disable=SC2016 # the dollars are jq's
jq -r '.tile | to_entries[] | .key as $id | .value |
    [$id, .wall, .floor, (.look.rigs | length) == 0 or .floor < 0] | join(" ")' \
    "$work/dump.json" >"$work/floors"

mkdir "$work/sheet"
echo '{"id": "tileset_sheet"}' >"$work/sheet/mod.json"
# A plain floor fills its 3 by 3 cells, so that no edge shows. All else stands alone.
awk -v columns="$columns" -v rows="$rows" '
function sign(n) { return sprintf("\\u{%x}", 256 + n) }
FILENAME ~ /floors$/ { fills[$1] = $2 == "false" && $4 == "true"; next }
{
    meaning = $2 == "start" ? "start = true" : $2 " = \"" $3 "\""
    if ($2 == "creature") meaning = meaning ", heading = 0"
    if ($4) meaning = meaning ", weapon = \"" $4 "\""
    legend = legend "[\"" sign($1) "\"] = { " meaning " },\n"
    spread[$1] = $2 == "tile" && fills[$3]
}
END {
    print "level \"tileset_sheet\" { mode = \"campaign\", sleep = { sight = 1 },"
    print "look = { terrain = \"tileset_sheet\" }, legend = { [\".\"] = \"floor\",\n" legend "},"
    printf "map = \""
    for (y = 0; y < 3 * rows; y++) {
        for (x = 0; x < 3 * columns; x++) {
            n = int(y / 3) * columns + int(x / 3)
            printf "%s", (n in spread) && (spread[n] || (x % 3 == 1 && y % 3 == 1)) ? sign(n) : "."
        }
        printf "\\n"
    }
    print "\" }\nterrain \"tileset_sheet\" { clouds = 0, grass_cover = 0 }"
}' "$work/floors" "$work/tiles" >"$work/sheet/main.lua"
"$madder" shot ${3:+--mod "$3"} --mod "$work/sheet" --level tileset_sheet --bot idle --invulnerable \
    --overview --ticks 30 --size "$((columns * 3 * CELL))x$((rows * 3 * CELL))" \
    --out "$work/all.png" >/dev/null
convert "$work/all.png" "$work/all.mpc"

# cut_out NUMBER PIXELS OPERATOR...: the square of that side round a tile's middle, as a tile.
cut_out() {
    column=$(($1 % columns)) row=$(($1 / columns))
    cut_x=$(((column * 3 + 1) * CELL + CELL / 2 - $2 / 2))
    cut_y=$(((row * 3 + 1) * CELL + CELL / 2 - $2 / 2))
    cut_file=$work/$(printf 'tile%05d' "$1").png cut_area="$2x$2+$cut_x+$cut_y"
    shift 2
    convert "$work/all.mpc" -crop "$cut_area" +repage -resize "${SIDE}x$SIDE" \
        -font DejaVu-Sans-Condensed-Bold -pointsize 10 -interline-spacing -2 "$@" "PNG32:$cut_file"
}

# token NUMBER PIXELS COLOUR SHAPE TEXT: a labelled badge, which leaves the floor in view.
token() {
    label=$(echo "$5" | tr _ ' ' | sed '/.\{12\}/s/ \([^ ]*\)$/\\n\1/')
    cut_out "$1" "$2" \( -size "${SIDE}x$SIDE" xc:black -fill white -draw "$4" \) \
        -alpha off -compose CopyOpacity -composite -compose Over \
        -fill none -stroke "$3" -strokewidth 2 -draw "$4" -gravity south \
        -stroke black -strokewidth 3 -annotate +0+0 "$label" \
        -stroke none -fill white -annotate +0+0 "$label"
}

convert -size "${SIDE}x$SIDE" xc:none "PNG32:$work/blank.png"
for number in $(seq 0 $((count - 1))); do
    cp "$work/blank.png" "$work/$(printf 'tile%05d' "$number").png"
done
DISC='circle 32,32 32,3' SQUARE='rectangle 2,2 61,61'
while read -r number class id weapon; do
    case $class in
    tile)
        height=$(awk -v id="$id" '$1 == id && $3 != 0 { printf "%+d", $3 }' "$work/floors")
        frame=$(awk -v id="$id" '$1 == id { print $2 == "true" ? "black" : "none" }' "$work/floors")
        cut_out "$number" $CELL -gravity southeast -fill '#ffffffa0' -annotate +3+2 "$height" \
            -fill none -stroke "$frame" -strokewidth 4 -draw "$SQUARE"
        ;;
    area) token "$number" $CELL '#40c8ff' "$SQUARE" "$id" ;;
    creature) token "$number" $((CELL * 7 / 4)) '#ff5040' "$DISC" "$id" ;;
    item) token "$number" $CELL '#ffd040' "$DISC" "${weapon:-$id}" ;;
    start) token "$number" $((CELL * 3 / 2)) '#50ff70' "$DISC" "$id" ;;
    esac
done <"$work/tiles"
montage "$work"/tile?????.png -tile "${columns}x" -geometry +0+0 -background none "$work/out.png"
convert "$work/out.png" -strip -depth 8 "PNG32:${tileset%.tsx}.png"
