# Ten minutes of video in each kind of picture: every field is compared with the data file, and at the end the sound
# with the picture. It takes several minutes. MINUTES sets another length.
cd "$SCRATCH"
seconds=$((${MINUTES:-10} * 60))
mkdir chapters
ffmpeg -v error -f lavfi -i "testsrc2=s=64x48:r=30:d=$((seconds + 3))" -f lavfi -i "anoisesrc=d=$((seconds + 3)):c=pink" \
    -c:v mpeg4 -q:v 4 -c:a flac long.mkv
echo "<chapter><timeline><timestart/><timeend second='$((seconds + 3))'/></timeline></chapter>" >chapters/all.xml
for mode in tall:24 rich:30; do
    printf 'engine: fmv\ntitle: Soak\nvideo: long.mkv\nstart: all\nfit: crop\npicture: %s\n' "${mode%:*}" >game.yaml
    printf 'watch %d\nexpect sync\nwatch %d\nexpect sync\n' "${mode#*:}" $(((seconds - 1) * ${mode#*:})) >soak.play
    /usr/bin/time -f "${mode%:*}: built in %e s, with %U s of CPU and %M KB in the largest process" "$CARTWRIGHT" build
    "$CARTWRIGHT" test . soak.play
    rm -r build
done
