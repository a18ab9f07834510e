# `convert music`: each output holds the song, and bad use is refused.
game=$PWD/tests/games/music
cd "$SCRATCH"
convert() { "$CARTWRIGHT" convert music "$@"; }
# The pitch of a recording's left side, from its rises through zero between two times.
hertz() {
    od -An -v -td2 -w4 -j44 "$1" | awk -v rate="$(od -An -tu4 -j24 -N4 "$1")" -v from="$2" -v to="$3" '
        $1 < -200 { low = 1 }
        $1 > 200 && low { low = 0; rises += NR > from * rate && NR <= to * rate }
        END { printf "%d", rises / (to - from) }'
}
near() { [ "$1" -ge $(($2 * 98 / 100)) ] && [ "$1" -le $(($2 * 102 / 100)) ]; }

for model in dmg cgb; do
    convert "$game/music/yard.mod" -o 'a song.bin' --preview yard.wav --seconds 3 --model $model
    near "$(hertz yard.wav 0.1 1.8)" 440
    near "$(hertz yard.wav 1.95 3)" 587
done
convert "$game/music/yard.mod" -o yard.c
cc -c yard.c
objcopy -O binary -j .rodata yard.o yard.bin
cmp yard.bin 'a song.bin'

convert "$game" --sound bell -o bell.wav
near "$(hertz bell.wav 0.1 0.6)" 1397
for effect in door hit miss heal coin level; do
    convert "$game" --sound $effect -o effect.gb
    echo 'wait 90; expect silence 5; press a; expect sound 3' >effect.play
    "$CARTWRIGHT" test effect.gb effect.play
done

status=0
convert "$game/music/yard.mod" 2>said.txt || status=$?
[ $status = 2 ]
status=0
convert "$game" --sound bel -o bell.wav 2>said.txt || status=$?
[ $status = 1 ]
grep -F "Did you mean 'bell'" said.txt

if convert "$game/music/yard.mod" -o yard.mp3 2>said.txt; then exit 1; fi
grep -q 'a song is written as .wav' said.txt
