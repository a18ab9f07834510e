# Plants each fault of tests/check/faults in a sound game, and compares what `check` says of it.
faults=$PWD/tests/check/faults
sound=$PWD/tests/check/ferry
cd "$SCRATCH"

for fault in "$faults"/*.sed; do
    rm -rf game && cp -rL "$sound" game
    sed -i -f "$fault" game/game.yaml game/scripts/story.cws
    if grep -q native game/scripts/story.cws; then
        mkdir game/hooks
        printf '#include "gb/rpg/hooks.h"\nbool is_calm(void) { return frame_count & 1; }\n' >game/hooks/sea.c
    fi
    status=0
    "$CARTWRIGHT" check game >found.txt || status=$?
    echo "exit $status" >>found.txt
    diff -u "${fault%.sed}.txt" found.txt
done

rm -rf game && cp -rL "$sound" game
"$CARTWRIGHT" check game --graph world.dot --walkthrough game/tests/win.play >found.txt
grep -qx 'It has no softlock.' found.txt
grep -q '"town" -> "woods".*town.gate changed.*has key' world.dot
grep -q '"town" -> "isle".*has ticket' world.dot
"$CARTWRIGHT" test game --core mgba --model dmg

"$CARTWRIGHT" check game --graph 'the wörld.svg'
grep -q '<svg' 'the wörld.svg'

status=0
"$CARTWRIGHT" check game --graph world.bmp 2>found.txt || status=$?
[ $status -eq 2 ] && grep -q '\.svg' found.txt
