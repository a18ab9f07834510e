# The video encoder's speed and quality, rebuilds, and how soon a prompt responds.
# VIDEOS and PICTURES name folders of your own to measure too. SUPERFAMICONV names that program, to compare with.
cd "$SCRATCH"
"$CARTWRIGHT" new fmv game >/dev/null
shopt -s nullglob

# The mean over frames of the PSNR over RGB, of two picture sequences.
psnr() {
    ffmpeg -v error -i "$1" -i "$2" -lavfi '[0]format=rgb24[a];[1]format=rgb24[b];[a][b]psnr=f=-' -f null - |
        awk '{ sub(/.*psnr_avg:/, ""); sum += $1 } END { printf "%.2f", sum / NR }'
}
timed() { /usr/bin/time -f '%e %U %S %M' -o time.txt "$@" >said.txt && read -r wall user system memory <time.txt; }

echo "Whole pipeline, cropped to fill the picture. PSNR is of the first second, with no dithering."
printf '%-16s %-5s %7s %9s %13s %7s %8s\n' video mode frames 'a second' 'CPU ms/frame' MB PSNR
for video in game/footage/canyon.mp4 ${VIDEOS:+"$VIDEOS"/*}; do
    for mode in tall:24:192 rich:30:144; do
        IFS=: read -r picture rate lines <<<"$mode"
        timed "$CARTWRIGHT" convert msu-video "$video" -o out.msu --picture "$picture" --fit crop
        frames=$(grep -o '[0-9]* frames' said.txt | cut -d' ' -f1)
        rm -rf source seen && mkdir source
        ffmpeg -v error -i "$video" -frames:v "$rate" -start_number 0 -vf \
            "fps=$rate,scale=256:$lines:force_original_aspect_ratio=increase,format=rgb24,crop=256:$lines" source/%06d.png
        ffmpeg -v error -y -r "$rate" -i source/%06d.png -c:v png source.mov
        "$CARTWRIGHT" convert msu-video source.mov -o out.msu --picture "$picture" --no-dither --preview seen >/dev/null
        awk -v name="${video##*/}" -v psnr="$(psnr source/%06d.png seen/%06d.png)" "BEGIN {
            printf \"%-16s %-5s %7d %9.0f %13.1f %7.0f %8s\n\", name, \"$picture\", $frames, $frames / $wall,
                ($user + $system) * 1000 / $frames, $memory / 1024, psnr }"
    done
done

echo
echo "Stills at 4 bpp in 8 palettes: PSNR, and CPU seconds."
printf '%-16s %14s %14s %16s\n' picture '512 tiles' 'tall frame' SuperFamiconv
ffmpeg -v error -ss 2.5 -i game/footage/canyon.mp4 -frames:v 1 -s 256x192 canyon.png
cpu() { awk "BEGIN { printf \"%.2f s\", $user + $system }"; }
for picture in canyon.png ${PICTURES:+"$PICTURES"/*.png}; do
    timed "$CARTWRIGHT" convert snes-image "$picture" -o out --max-tiles 512 --preview merged.png
    merged="$(psnr "$picture" merged.png) $(cpu)"
    timed "$CARTWRIGHT" convert msu-video "$picture" -o out.msu --no-dither --preview still
    tall="$(psnr "$picture" still/000000.png) $(cpu)"
    peer=-
    if [ -n "${SUPERFAMICONV:-}" ]; then
        peer=refuses
        if timed "$SUPERFAMICONV" -i "$picture" -p peer.pal -t peer.chr -m peer.map --out-scaled-image peer.png 2>/dev/null; then
            peer="$(psnr "$picture" peer.png) $(cpu)"
        fi
    fi
    printf '%-16s %14s %14s %16s\n' "${picture##*/}" "$merged" "$tall" "$peer"
done

echo
timed "$CARTWRIGHT" build game
echo "The starter, from nothing: $wall s"
sed -i 's/value="300"/value="400"/' game/chapters/level1.xml
timed "$CARTWRIGHT" build game
echo "After editing an event: $wall s"
printf 'start\nanswer within 2\nuntil prompt\nwait 7\nanswer within 2\nanswer within 2\n' >press.play
echo "Frames from a press to the response: $("$CARTWRIGHT" test game press.play | sed -n 's/.*response: //p' | xargs)"
