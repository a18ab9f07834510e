# Saves of format 1 in later builds and later versions, other games' saves, damage, and power cuts in the ROM.
tests=$PWD/tests/saves
cp -rL tests/games/saves "$SCRATCH/first"
cp -rL tests/saves/later "$SCRATCH/later"
cd "$SCRATCH"

fixture() { gzip -dc "$tests/format-1.sav.gz" >game.sav; }
# play GAME COMMANDS [OPTION...]
play() {
    echo "$2" >now.play
    "$CARTWRIGHT" test "$1" now.play --save game.sav --model dmg "${@:3}"
}
# flip OFFSET
flip() {
    printf '%x: %02x' "$1" $((0x$(xxd -s "$1" -l 1 -p game.sav) ^ 16)) | xxd -r - game.sav
}

fixture
play first "$(cat "$tests/same.play")"
play later "$(cat "$tests/later.play")" --strict
play later 'continue 1; save 1; continue 1; expect at garden.middle and sipped; continue 2; read; expect blessed'

echo "A typed name follows its letters to their new codes, and goes if one does"
rm game.sav
cp -r first letters
echo 'words: { letters: "aółż" }' >>letters/game.yaml
play letters 'start; talk yard.well; type "żóła"; read; save'
sed -i 's/aółż/ęłżaó/' letters/game.yaml
play letters 'continue; press start; wait 10; expect text "żóła"'
sed -i 's/ęłżaó/łżaę/' letters/game.yaml
play letters 'continue; press start; wait 10; expect text "Ada"'

echo "A new hero brings their quest items"
sed -i 's/^heroes:/&\n  dov: { stats: { vitality: 9 }, items: { shell: 1 } }/; s/^items:/&\n  shell: { type: quest }/' letters/game.yaml
play letters 'continue; expect has shell and has key'

echo "A cell that is now a wall, or off the map"
rm game.sav
play first 'start; walk to 1,3; save 1; walk to 7,3; save 2'
play later 'continue 1; expect at garden.gate'
cp -r later small
sed -i '/^      ##\.\.\.\.\.\.\.#$/,+1d' small/game.yaml
play small 'continue 2; expect at garden.gate'

echo "A cell that is now walled in, unless a script can open the wall"
rm game.sav
play first 'start; walk to 1,3; save 1'
cp -r first walled
sed -i '0,/^      #\.\.\.\.\.\.\.\.#$/s//      ###......#/; s/^      #\.\.\.\.\.\.\.d#$/      #.#.....d#/' walled/game.yaml
sed -i 's/^      corner: .*/      corner: { x: 3, y: 3 }\n      hatch: { x: 2, y: 3 }/; s/cat: { x: 2/cat: { x: 8/' walled/game.yaml
play walled 'continue 1; expect at yard.gate'
echo 'on talk yard.hatch { tile yard.hatch open }' >walled/scripts/hatch.cws
play walled 'continue 1; expect byte game_state+1 == 1; expect byte game_state+3 == 3'

echo "Items that no bag has room for wait in the pouch"
rm game.sav
cp -r first full
sed -i 's/items: { dagger: 1, bun: 2, rope: 1 }/items: { dagger: 135 }/' full/game.yaml
play full 'start; save'
sed -i 's/bram/brom/' full/game.yaml
play full 'continue; expect has tea 3 and has dagger 135; save 2; continue 2
expect byte party+8 == 3 # the count in the first slot of the pouch
drop dagger 9; expect byte party+8 == 0; expect has tea 3 and not has tea 4 and has dagger 126' --strict

echo "When the pouch is full too, the player chooses"
rm game.sav
cp -r first crammed
seq -f '  q%g: { name: Relic, type: quest }' 48 | sed -i '/^items:/r /dev/stdin' crammed/game.yaml
sed -i 's/items: { dagger: 1, bun: 2, rope: 1 }/items: { dagger: 126, rope: 1 }/' crammed/game.yaml
seq -f 'on start { give q%g }' 48 >crammed/scripts/relics.cws
echo 'on start { give bun 2 }' >>crammed/scripts/relics.cws
play crammed 'start; save'
cp game.sav before.sav
sed -i 's/bram/brom/; s/^\(  bun: { name: Bun, type:\).*/\1 quest }/' crammed/game.yaml
play crammed 'continue; expect text "Not all items fit"; expect text "Tea"; choose 2; read
expect text "Bun"; choose 1; choose 15; read
expect has q1 and has q48 and has bun 2 and has dagger 126 and not has rope and not has tea' --strict
cmp game.sav before.sav

echo "Another game's saves are kept until the player says otherwise"
fixture
cp game.sav before.sav
cp -r first other
sed -i 's/^title: .*/title: The Wall/' other/game.yaml
play other 'start; expect no text "Continue"; press start; choose 4; choose 1
expect text "Erase them all?"; choose 1'
cmp game.sav before.sav
play other 'start; save 2; continue 2'

echo "So are those of a game that Cartwright did not make"
head -c 32768 /dev/zero | tr '\0' '\377' >game.sav
echo '1a00: 4869 0039 05' | xxd -r - game.sav
cp game.sav before.sav
play other 'start; press start; choose 4; expect text "Another game"; choose 1; expect text "Erase them all?"; choose 1'
cmp game.sav before.sav
play other 'start; save; continue'

echo "Play time goes on from where it was"
play other 'start; wait 2000; save; continue; expect no text "0:01"; wait 2000; save; expect text "0:01"'

echo "A flipped bit"
rm game.sav
play first 'start; save; walk to yard.middle; save'
flip $((1024 + 60))
play first 'continue; expect text "Restored from the save before"; expect at yard.gate'
flip 60
play first 'start; expect no text "Continue"; save; expect text "Damaged"; continue'

echo "A flipped bit in a name shows once a later version looks the name up"
rm game.sav
play first 'start; save; walk to yard.middle; save'
# The key of the first flag. The legend follows the save, and says where that is.
word() { od -An -tu2 -j "$1" -N2 game.sav; }
legend=$((1024 + 48 + ($(word $((1024 + 25))) + 15) / 16 * 16))
flip $((legend + $(word $((legend + 30)))))
play first 'continue; expect at yard.middle'
play later 'continue; expect text "Restored from the save before"; expect at garden.gate'

echo "The power is cut in each frame of a save"
rm game.sav
play first 'start; save 2; save 1; save 1'
cuts=
for frames in 1 2 3 4 5 6; do
    cp game.sav before.sav
    play first "start; walk to yard.middle; press start; choose 4; choose 1; press right; hold a $frames
reset; continue 2; expect at yard.gate; continue 1; expect no text \"Restored\"
expect at yard.gate or at yard.middle; print byte game_state+1" >cut.txt
    cuts+=$(sed -n 's/^game_state+1 = //p' cut.txt)$(cmp -s game.sav before.sav && echo = || echo +)
    cp before.sav game.sav
done
echo "$cuts"
# Some cut came in the middle of the writing and left the old game, and the last came after it.
[[ $cuts == *1+*5+ ]]

echo "State that does not fit is an error of the build"
seq -f 'f%g' 1000 | sed 's/.*/on start if & { set &  let v_& = v_& }/; 200,$s/ let.*/}/' >first/scripts/many.cws
if "$CARTWRIGHT" build first 2>error.txt; then exit 1; fi
grep "Write 'battery: 128'" error.txt
