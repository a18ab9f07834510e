# The colour work of a build, and its palettes beside those of rgbgfx ($RGBGFX or the PATH), if it is there.
# PICTURES may name a folder of further PNGs.
built=$(dirname "$CARTWRIGHT")
rgbgfx=${RGBGFX:-$(command -v rgbgfx || true)}

"$built/bench-art" "$SCRATCH/small.png" 256 100 4 14 1
"$built/bench-art" "$SCRATCH/large.png" 1280 200 7 20 1
"$built/bench-art" "$SCRATCH/ten-times.png" 4048 200 7 20 1
"$built/bench-art" "$SCRATCH/crowded.png" 256 1000 1 4 1
"$built/bench-art" "$SCRATCH/crowded-ten-times.png" 808 10000 1 4 1
shopt -s nullglob
for picture in "$SCRATCH"/*.png ${PICTURES:+"$PICTURES"/*.png}; do
    "$built/bench-colour" "$picture"
done

cd "$SCRATCH"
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
