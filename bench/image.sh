# `convert image` beside rgbgfx, which is taken from $RGBGFX or the PATH, if it is there.
art=$(dirname "$CARTWRIGHT")/bench-art
rgbgfx=${RGBGFX:-$(command -v rgbgfx || true)}
cd "$SCRATCH"

# The least wall time of several runs, since other load only ever adds, and their mean CPU time.
milliseconds() {
    hyperfine -N --warmup 1 --runs "$runs" --export-csv times.csv "$1" >/dev/null 2>&1
    awk -F, 'NR == 2 { printf "%.1f %.1f", $(NF - 1) * 1000, ($(NF - 3) + $(NF - 2)) * 1000 }' times.csv
}

compare() {
    local label=$1 picture=$2 ours=$3 theirs=$4 time cpu
    read -r time cpu <<<"$(milliseconds "'$CARTWRIGHT' convert image $picture -o ours.bin $ours")"
    printf '%-44s %6s ms (CPU %5s)' "$label" "$time" "$cpu"
    if [ -n "$rgbgfx" ]; then
        milliseconds "'$rgbgfx' -u -m -o theirs.2bpp -t theirs.tilemap -a theirs.attrmap $theirs $picture" |
            awk -v time="$time" -v cpu="$cpu" \
                '{ printf "   rgbgfx %6s ms (CPU %5s)   %.1fx (CPU %.1fx)", $1, $2, $1 / time, $2 / cpu }'
    fi
    echo
}

"$art" small.png 160 200 1 4 1
"$art" small-colour.png 160 200 4 14 1 indexed
"$art" grey.png 2048 200 1 4 1
"$art" indexed.png 2048 200 1 4 1 indexed
"$art" colour.png 2048 200 4 14 1
"$art" distinct.png 2048 60000 1 4 1
runs=200
compare '160x160, 200 tiles, four shades, RGBA' small.png '' ''
compare '160x160, 200 tiles, four palettes, indexed' small-colour.png --color '-p theirs.pal'
runs=7
compare '2048x2048, 200 tiles, four shades, RGBA' grey.png '' ''
compare '2048x2048, 200 tiles, four shades, indexed' indexed.png '' ''
compare '2048x2048, 200 tiles, four palettes' colour.png --color '-p theirs.pal'
compare '2048x2048, 60,000 tiles, four shades' distinct.png '' ''
