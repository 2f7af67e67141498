#!/bin/sh
# Usage: resave.sh FOLDER
# Has Tiled save FOLDER/sample.tmx in every format and encoding, as FOLDER/saved_*. Those in maps/
# were made so, by Tiled 1.8.2.
set -eu
cd "$1"
export QT_QPA_PLATFORM=offscreen

# Tiled writes all of a map's layers in the encoding of the last that it read, so each case adds an
# empty one.
empty_layer() {
    case $1 in
    xml) echo "<data>$(seq 48 | sed 's|.*|<tile/>|' | tr -d '\n')</data>" ;;
    csv) echo "<data encoding='csv'>$(seq 48 | sed 's/.*/0/' | paste -sd, -)</data>" ;;
    base64) echo "<data encoding='base64'>$(head -c 192 /dev/zero | base64 -w0)</data>" ;;
    zlib) echo "<data encoding='base64' compression='zlib'>eJxjYBjaAAAAwAAB</data>" ;;
    gzip) echo "<data encoding='base64' compression='gzip'>H4sIAAAAAAAAA2NgGNoAAPII/4vAAAAA</data>" ;;
    zstd) echo "<data encoding='base64' compression='zstd'>KLUv/QRYTQAAEAAAAQA7CmABmjE7ig==</data>" ;;
    esac
}

for encoding in xml csv base64 zlib gzip zstd; do
    layer="<layer id='8' name='Empty' width='8' height='6'>$(empty_layer $encoding)</layer>"
    sed "s|</map>|$layer</map>|" sample.tmx >finite.tmx
    sed 's/infinite="0"/infinite="1"/' finite.tmx >infinite.tmx
    for kind in finite infinite; do
        tiled --export-map tmx $kind.tmx "saved_${kind}_$encoding.tmx"
        [ $encoding = xml ] || tiled --export-map json $kind.tmx "saved_${kind}_$encoding.tmj"
    done
done

for format in tmx:tmx json:tmj; do
    tiled --embed-tilesets --detach-templates --export-map "${format%:*}" sample.tmx \
        "saved_embedded.${format#*:}"
done
tiled --export-tileset json parts/things.tsx parts/saved_things.tsj
sed 's|things.tsx|saved_things.tsj|' sample.tmx >finite.tmx
tiled --export-map json finite.tmx saved_json_tileset.tmj
rm finite.tmx infinite.tmx
