# `convert map` beside Tiled's own tmxrasterizer (Debian: tiled, imagemagick), then the time to read many maps.
# MAPS may name a folder of further maps.
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$SCRATCH XDG_CONFIG_HOME=$SCRATCH XDG_DATA_HOME=$SCRATCH
scripts/install-packages tiled imagemagick

# Of CPU.
milliseconds() {
    hyperfine -N --runs 3 --export-csv "$SCRATCH/times.csv" "$1" >/dev/null 2>&1
    awk -F, 'NR == 2 { printf "%.0f", ($(NF - 3) + $(NF - 2)) * 1000 }' "$SCRATCH/times.csv"
}

# tmxrasterizer 1.8 loads no templates, and draws plain shapes: give it a copy with neither. Detaching
# templates loses the repeating of image layers, so only a map that needs it has it done.
prepare() {
    local options=()
    grep -q template "$1" && options=(--detach-templates)
    tiled --export-map tmx "${options[@]}" "$1" "$SCRATCH/plain.tmx" 2>/dev/null
    sed -i -E '/<object /{/gid=|visible=/!s/<object /<object visible="0" /}' "$SCRATCH/plain.tmx"
}

# Layer offsets make its picture larger than the map, so each corner is tried. Qt rounds blended pixels its own way.
differing_pixels() {
    local size colour corner
    size=$(identify -format %wx%h "$SCRATCH/ours.png")
    colour=$(sed -n 's/.*<map .*backgroundcolor="\([^"]*\)".*/\1/p' "$SCRATCH/plain.tmx")
    for corner in NorthWest SouthWest NorthEast SouthEast; do
        convert "$SCRATCH/theirs.png" -gravity $corner -crop "$size+0+0" +repage -background "${colour:-white}" \
            -flatten "$SCRATCH/ours.png" -metric AE -fuzz "$1" -compare -format '%[distortion]\n' info:
    done | sort -g | sed -n 1p
}

printf '%-36s %10s %10s %9s %14s\n' map differing 'by over 1%' ours tmxrasterizer
grep -rlE '"?orientation"? *[=:]' --include='*.tm[xj]' --include='*.json' \
    tests/tiled/features.tmx games/starters/rpg ${MAPS:+"$MAPS"} |
    sort | while read -r map; do
    if ! "$CARTWRIGHT" convert map "$map" -o "$SCRATCH/ours.png" >/dev/null 2>"$SCRATCH/errors.txt"; then
        printf '%-36s refused: %s\n' "${map##*/}" "$(sed -n '1s/.*error: //p' "$SCRATCH/errors.txt")"
        continue
    fi
    prepare "$map"
    ours=$(milliseconds "'$CARTWRIGHT' convert map '$map' -o '$SCRATCH/ours.png'")
    theirs=$(milliseconds "tmxrasterizer --no-smoothing '$SCRATCH/plain.tmx' '$SCRATCH/theirs.png'")
    printf '%-36s %10s %10s %6s ms %11s ms\n' "${map##*/}" "$(differing_pixels 0)" "$(differing_pixels 1%)" "$ours" "$theirs"
done

"$(dirname "$CARTWRIGHT")/bench-tiled" games/starters/rpg/maps/village.tmx 200
