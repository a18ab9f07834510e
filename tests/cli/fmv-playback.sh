# Both kinds of picture on both kinds of console, and what the console says when the MSU-1's files are wrong.
cd "$SCRATCH"
mkdir chapters
ffmpeg -v error -f lavfi -i testsrc2=s=128x96:r=30:d=2 -f lavfi -i anoisesrc=d=2:c=pink -c:v ffv1 -c:a flac clip.mkv
cat >chapters/all.xml <<'XML'
<chapter>
  <timeline><timestart ms="300"/><timeend ms="1800"/></timeline>
  <result><restartchapter/></result>
</chapter>
XML
printf 'watch 10\nexpect sync\nwatch 22\n' >watch.play
for picture in tall rich; do
    printf 'engine: fmv\ntitle: Clip\nvideo: clip.mkv\nstart: all\nfit: crop\npicture: %s\n' $picture >game.yaml
    "$CARTWRIGHT" test . watch.play
    "$CARTWRIGHT" test . watch.play --pal
done

# A game that forgives wrong keys, and has no chapter for its end.
sed -i 's|</timeline>|&<params><int key="iscrash" value="1"/></params><event type="brake"><params><int key="score" value="7"/></params>\
    <timeline><timestart ms="300"/><timeend ms="900"/></timeline></event>|' chapters/all.xml
printf 'lives: 1\nwrong_key_misses: false\n' >>game.yaml
echo 'until prompt; press a; press b; expect score == 7; until chapter game_over; expect byte screen_ready == 1' >end.play
"$CARTWRIGHT" test . end.play

# A song of two notes an octave apart, on a square wave that loops after 38 samples: 8287 / 38 is 218 Hz.
mkdir songs code
zeros() { head -c "$1" /dev/zero; }
{
    zeros 42; printf '\0\23\0\100\0\0\0\23'; zeros 900; printf '\1\177'; zeros 128; printf M.K.
    printf '\1\254\20\0'; zeros 108; printf '\0\326\20\0'; zeros 908
    zeros 19 | tr '\0' '\100'; zeros 19 | tr '\0' '\300'
} >songs/title.mod
cat >code/greed.c <<'C'
#include "project.h"
static void play(void) { if (pad_held & KEY_SELECT) memory_dma_channel(); }
const Class project_class = {"greed", 0, NULL, play};
C
sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' code/greed.c
sed -i /^start/d game.yaml
printf 'expect pitch A3 60\nexpect pitch A4 60\nhold select 60\n' >song.play
if "$CARTWRIGHT" test . song.play 2>said.txt; then exit 1; fi
grep 'song.play:3:1: error: the game stopped at its error screen: Out of DMA channels' said.txt || { cat said.txt; exit 1; }

says() {
    printf 'wait 70\nprint word fault_message\n' >fault.play
    address=$("$CARTWRIGHT" test build/game.sfc fault.play | sed -n 's/^fault_message = //p')
    dd if=build/game.sfc bs=1 skip="$address" count=${#1} status=none | grep -qF "$1"
}
printf X | dd of=build/game.msu bs=1 seek=4 conv=notrunc status=none
says "The .msu file belongs to"
rm build/game.msu
says "The MSU-1 finds no video"
rm build/game.bml
says "This game needs an MSU-1"
