# Video as it really comes: its shape, its timing, its faults, and the cache.
cd "$SCRATCH"
make() { ffmpeg -v error -y "$@"; }
lavfi() { make -f lavfi -i "$@"; }
same() { [ "$1" = "$2" ] || { echo "expected '$2', but found '$1'"; exit 1; }; }
refused() { # MESSAGE COMMAND...
    if "${@:2}" 2>said.txt; then echo "accepted: ${*:2}"; exit 1; fi
    grep -q "$1" said.txt || { cat said.txt; exit 1; }
}
preview() { rm -rf seen; "$CARTWRIGHT" convert msu-video "$@" -o out.msu --no-dither --preview seen >/dev/null; }
# The box around all that is not black: left, right, top, bottom.
box() { preview "$@" --to 40; ffmpeg -i seen/000000.png -vf format=gray,bbox -f null - 2>&1 | grep -o 'x1:.* y2:[0-9]*' | sed 's/..://g'; }
# The grey of each frame, in the console's 32 levels.
greys() { preview "$@"; make -i seen/%06d.png -vf crop=1:1:128:72,format=gray -f rawvideo - | od -An -v -tu1 | xargs -n1 | awk '{ print int($1 / 8) }' | xargs; }

echo "shapes are kept"
lavfi color=white:s=33x99:d=0.2,format=yuv444p -vf scale=33:99 -c:v ffv1 -aspect 1:3 "./odd: tall.mkv"
same "$(box "odd: tall.mkv")" "96 159 0 191"
lavfi color=white:s=64x64:d=0.2 -aspect 2:1 wide.mp4
same "$(box wide.mp4)" "0 255 32 159"
make -i wide.mp4 -c copy -metadata:s:v rotate=90 turned.mp4
same "$(box turned.mp4 --picture rich)" "92 163 0 143"

echo "frames come at their times"
lavfi "color=s=32x24:r=2:d=15,format=gray,geq=lum=N*8.226" -vf "select='not(between(n,21,23))'" -fps_mode vfr -c:v ffv1 uneven.mkv
same "$(greys uneven.mkv --from 11875 --to 12125)" "20 20 20 24 24 24"
make -i uneven.mkv -r 25 -g 200 -q:v 1 -pix_fmt yuv420p -c:v mpeg2video stream.mpg
same "$(greys stream.mpg --from 14200 --to 14250)" "28"

echo "4:4:4 from an old x264 is decoded in the same way after a seek"
lavfi testsrc2=s=256x192:r=2:d=3,format=yuv444p -g 2 -crf 40 new.mp4
LC_ALL=C sed 's/x264 - core 1[0-9][0-9]/x264 - core 142/' new.mp4 >old.mp4
preview new.mp4 --from 2500 --to 2540; mv out.msu new.msu
# Its stream is in truth a new one, so the old build's way must garble it.
if preview old.mp4 --from 2500 --to 2540 2>/dev/null && cmp -s out.msu new.msu; then exit 1; fi

echo "HDR's greys come out as an ordinary video's"
for transfer in arib-std-b67 smpte2084; do
    lavfi color=0x848484:s=32x24:d=0.04 -vf "zscale=tin=bt709:pin=bt709:min=bt709:t=$transfer:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le" \
        -color_trc $transfer -c:v ffv1 hdr.mkv
    same "$(greys hdr.mkv)" 16
done

echo "bad video is refused"
echo words >words.mp4
refused "FFmpeg cannot read" preview words.mp4
lavfi sine=d=0.1 tone.wav
refused "holds no video" preview tone.wav
lavfi testsrc2=s=32x24:r=1:d=8 -g 1 -movflags faststart whole.mp4
head -c "$(($(stat -c %s whole.mp4) / 2))" whole.mp4 >half.mp4
refused "cut short" preview half.mp4 --from 7000
make -i whole.mp4 -c copy -bsf:v 'noise=amount=9*eq(n\,3)' noisy.mp4
preview noisy.mp4 --from 2900 --to 3100 2>&1 | grep -q 'may be damaged between 2.92 and 3.08 s'
# A playlist may name a file, but no other protocol, not even one that stays on this machine.
make -i whole.mp4 -c copy part.ts
printf '#EXTM3U\n#EXT-X-TARGETDURATION:8\n#EXTINF:8,\ndata:video/mp2t;base64,%s.ts\n#EXT-X-ENDLIST\n' \
    "$(head -c 1501 part.ts | base64 -w0)" >list.m3u8
ffprobe -v quiet list.m3u8
refused "FFmpeg cannot read" preview list.m3u8

echo "the cache"
mkdir -p game/chapters
lavfi testsrc2=s=64x48:r=8:d=2 -f lavfi -i sine=d=2 game/clip.mkv
printf 'engine: fmv\ntitle: Cached\nvideo: clip.mkv\n' >game/game.yaml
chapter() { # NAME START END SCORE
    echo "<chapter><timeline><timestart ms='$2'/><timeend ms='$3'/></timeline><events><event type='brake'>
          <timeline><timestart ms='$2'/><timeend ms='$3'/></timeline><params><int key='score' value='$4'/></params></event>
          </events><result><playchapter name='two'/></result></chapter>" >"game/chapters/$1.xml"
}
stamps() { stat -c '%n %i %y' game/build/game.msu game/build/*.pcm game/build/cache/*.frames; }
chapter level1 0 250 1
chapter two 500 750 1
refused "double quote" "$CARTWRIGHT" build game -o 'a"b.sfc'
"$CARTWRIGHT" build game
same "$(stat -c %s game/build/game.msu game/build/game-1.pcm | xargs)" "$((512 + 12 * 25600)) $((8 + 11025 * 4))"
before=$(stamps)
cp -r game/build good
chapter two 500 750 2
"$CARTWRIGHT" build game
same "$(stamps)" "$before"
if cmp -s good/game.sfc game/build/game.sfc; then echo "the edit is not in the ROM"; exit 1; fi

echo "a disk that fills leaves the last good files, and the work so far"
rm -r good; cp -r game/build good
chapter two 500 875 2
refused "cannot write.*game.msu" bash -c 'trap "" XFSZ; ulimit -f 300; exec "$CARTWRIGHT" build game'
diff -r -x cache good game/build
same "$(ls game/build/cache/*.frames | wc -l)" 3

echo "one core gives the same bytes, and so do chapters that are built one at a time"
chapter two 500 750 2
rm -r game/build
chapter level1 500 750 1
"$CARTWRIGHT" build game
chapter level1 0 250 1
taskset -c "$(taskset -cp $$ | grep -oE '[0-9]+$')" "$CARTWRIGHT" build game
diff -r -x cache good game/build
