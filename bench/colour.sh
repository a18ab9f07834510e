# The colour work of a build, and its palettes beside those of rgbgfx ($RGBGFX or the PATH), if it is there.
# The rows for real maps need $INPUTS, as in world.sh.
inputs=$(realpath -m "${INPUTS:-../shared/inputs}")
built=$(dirname "$CARTWRIGHT")
rgbgfx=${RGBGFX:-$(command -v rgbgfx || true)}

cd "$SCRATCH"

# generated NAME SIDE TILES PALETTES COLOURS
generated() { "$built/bench-art" "$1.png" "${@:2}" 1 indexed && "$built/bench-colour" "$1.png"; }
generated exact 256 100 4 14
generated overfull 256 1000 1 4
generated overfull-ten-times 808 10000 1 4
if [ -d "$inputs" ]; then
    "$built/bench-colour" "$inputs/png/armm1998/bigmap.png"
    for map in tileson/test-maps/simple_map examples/{orthogonal-outside,desert}; do
        "$CARTWRIGHT" convert map "$inputs/tiled/$map.tmx" -o "${map##*/}.png" >/dev/null 2>&1
        "$built/bench-colour" "${map##*/}.png"
    done
fi

total=0 exact=0 fewer=0 same=0 more=0 refused=0
for seed in $(seq 200); do
    "$built/bench-art" packing.png 128 $((20 + seed % 7 * 15)) $((5 + seed % 4)) $((8 + seed % 23)) "$seed"
    "$CARTWRIGHT" convert image packing.png --color -o ours.bin >/dev/null 2>warnings.txt
    total=$((total + 1))
    [ -s warnings.txt ] || exact=$((exact + 1))
    if [ -z "$rgbgfx" ]; then
        continue
    elif ! "$rgbgfx" -p theirs.pal packing.png 2>/dev/null; then
        refused=$((refused + 1))
        continue
    fi
    saved=$(($(stat -c %s theirs.pal) - $(stat -c %s ours.pal)))
    fewer=$((fewer + (saved > 0))) same=$((same + (saved == 0))) more=$((more + (saved < 0)))
done
echo "exact on $exact of $total pictures that the CGB can show"
[ -z "$rgbgfx" ] || echo "rgbgfx gives up on $refused; we use fewer palettes on $fewer, as many on $same, more on $more"
