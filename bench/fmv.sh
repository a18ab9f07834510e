# The video encoder's speed and quality, builds, the other converters, and each screen and action of the ROM.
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

make() { ffmpeg -v error -y "$@"; }
# As phones record them, with grain so that the decoder has work.
for clip in 1080p:1920x1080:15M:3 4K:3840x2160:45M:1; do
    IFS=: read -r name size bits seconds <<<"$clip"
    make -t "$seconds" -i game/footage/canyon.mp4 -vf "noise=alls=6:allf=t,scale=$size:flags=fast_bilinear,fps=30" \
        -preset superfast -b:v "$bits" -g 30 "$name.mp4"
done

echo "Whole pipeline, cropped to fill the picture. PSNR is of the first second, with no dithering."
printf '%-16s %-5s %7s %9s %13s %7s %8s\n' video mode frames 'a second' 'CPU ms/frame' MB PSNR
for video in game/footage/canyon.mp4 1080p.mp4 4K.mp4 ${VIDEOS:+"$VIDEOS"/*}; do
    for mode in tall:24:192 rich:30:144; do
        IFS=: read -r picture rate lines <<<"$mode"
        timed "$CARTWRIGHT" convert msu-video "$video" -o out.msu --picture "$picture" --fit crop
        frames=$(grep -o '[0-9]* frames' said.txt | cut -d' ' -f1)
        rm -rf source seen && mkdir source
        make -i "$video" -frames:v "$rate" -start_number 0 -vf \
            "fps=$rate,scale=256:$lines:force_original_aspect_ratio=increase,format=rgb24,crop=256:$lines" source/%06d.png
        make -r "$rate" -i source/%06d.png -c:v png source.mov
        "$CARTWRIGHT" convert msu-video source.mov -o out.msu --picture "$picture" --no-dither --preview seen >/dev/null
        awk -v name="${video##*/}" -v psnr="$(psnr source/%06d.png seen/%06d.png)" "BEGIN {
            printf \"%-16s %-5s %7d %9.0f %13.1f %7.0f %8s\n\", name, \"$picture\", $frames, $frames / $wall,
                ($user + $system) * 1000 / $frames, $memory / 1024, psnr }"
    done
done

echo
echo "Stills at 4 bpp in 8 palettes: PSNR, and CPU seconds."
printf '%-16s %14s %14s %16s\n' picture '512 tiles' 'tall frame' SuperFamiconv
make -ss 2.5 -i game/footage/canyon.mp4 -frames:v 1 -s 256x192 canyon.png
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
row() { timed "$CARTWRIGHT" "${@:2}"; printf '%-52s %6s s %9s of CPU %4d MB\n' "$1" "$wall" "$(cpu)" $((memory / 1024)); }
chapters() { # PROJECT VIDEO COUNT MILLISECONDS_EACH
    mkdir -p "$1/chapters"
    printf 'engine: fmv\ntitle: Many\nvideo: %s\nstart: c0\n' "$2" >"$1/game.yaml"
    for ((i = 0; i < $3; i++)); do
        echo "<chapter><timeline><timestart ms='$((i * $4))'/><timeend ms='$(((i + 1) * $4))'/></timeline>
              <result><playchapter name='c$(((i + 1) % $3))'/></result></chapter>" >"$1/chapters/c$i.xml"
    done
}
row "The starter, from nothing" build game
sed -i 's/value="300"/value="400"/' game/chapters/level1.xml
row "The starter, after editing an event" build game
chapters cut ../game/footage/canyon.mp4 20 1000
row "Its video in 20 chapters" build cut
make -f lavfi -i color=red:s=64x48:d=42 -f lavfi -i sine=d=42 plain.mp4
chapters many ../plain.mp4 1000 42
row "1,000 chapters of one plain frame" build many
sed -i 's/c0/c1/' many/game.yaml
row "1,000 chapters, after an edit" build many

kit=${CARTWRIGHT%/*}/kit/assets/fmv
make -ss 2.5 -i game/footage/canyon.mp4 -frames:v 1 -s 1024x1024 large.png
make -f lavfi -i anoisesrc=d=30:r=44100 long.wav
make -f lavfi -i anoisesrc=d=600:r=48000 long.flac
row "snes-image, 1024x1024" convert snes-image large.png
row "snes-animation, 3 frames" convert snes-animation "$kit/sprites/wheel" -o wheel
row "brr, the kit's miss.wav" convert brr "$kit/sounds/miss.wav" -o miss.brr
row "brr, 30 seconds" convert brr long.wav
row "snes-song, the kit's title.mod" convert snes-song "$kit/songs/title.mod" -o title.song
row "msu-audio, 10 minutes" convert msu-audio long.flac

echo
cat >screens.play <<'PLAY'
measure "Power-on to the title" { until chapter title_screen }
measure "Start to the first frame" { start }
answer within 2
until prompt
measure "Pause" { hold start 1; until byte game_paused == 1 }
wait 2; press start; until prompt
measure "A wrong key to the crash" { hold a 1; until chapter crash }
until byte video_ended == 1
measure "A chapter's last frame to the next one's first" { until chapter level1 }
answer until chapter finish
until byte video_ended == 1
measure "The last frame to the level's screen" { until chapter level_complete1 }
measure "To the score entry" { hold start 1; until chapter score_entry }
measure "To the hall of fame, with the save" { hold start 1; until chapter hall_of_fame }
measure "To the title" { hold start 1; until chapter title_screen }
PLAY
"$CARTWRIGHT" test game screens.play
mkdir game/sounds
make -t 2.7 -i long.wav -ar 32000 game/sounds/long.wav
echo 'measure "Power-on to the title, with sound RAM full" { until chapter title_screen }' >screens.play
"$CARTWRIGHT" test game screens.play
