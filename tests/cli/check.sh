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

# Gold is finite, forty pay it, and the inn takes it: too much for the sets, so only playing finds the softlock.
rm -rf game && cp -rL "$sound" game
sed -i 's/, loot: { gold: 12 }//; s/price: 45/price: 900/' game/game.yaml
sed -i 's/town.inn { heal }/town.inn if has gold 50 { take gold 50  heal }/' game/scripts/story.cws
for i in $(seq 40); do
    echo "on talk town.cupboard { choose { \"Jar $i\" if not jar$i { set jar$i  give gold $((i + 5)) } \"No\" { } } }"
done >game/scripts/jars.cws
status=0
"$CARTWRIGHT" check game >found.txt || status=$?
[ $status -eq 1 ]
grep -qx 'Softlock: the game can no longer be won after talking to town.inn.' found.txt
grep -q 'gold can never be more than 8[0-9][0-9]' found.txt
grep -qx 'There may be other softlocks, because:' found.txt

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
[ $status -eq 2 ]
grep -q '\.svg' found.txt
