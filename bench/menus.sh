# Frames from a key press until a page is whole and takes keys, and the build's time for dialogue.
starter=$PWD/games/starters/rpg
cp -rL tests/games/polish "$SCRATCH/crowd"
cp -rL tests/games/menus "$SCRATCH/game"
cd "$SCRATCH/game"
sed -i "s|^  hill:|&\n    music: '$starter/music/battle.mod'|" game.yaml
sed -i 's/^on talk hill.inn.*/on talk hill.inn { say "Welcome."  shop stall  give xp 10  join dov }/; s/brick 40/brick 60/' scripts/*.cws

# step NAME KEY [KEYS]: presses the other keys, and then times KEY until the game waits again, which it does while
# the second byte of ui_status is not 0.
step() {
    for key in "${@:3}"; do echo "press $key; wait 10"; done
    echo "measure $1 { hold $2 2; until byte ui_status+1 != 0 }; wait 2; screenshot $1.png"
}
# to_map NAME KEY
to_map() { echo "measure $1 { hold $2 2; until byte ui_status == 0 }; read"; }
{
    echo start
    step start_menu start
    step bag a
    step next_item down down
    step item_actions a
    step use_on_whom a
    step use a
    step after_a_message a
    step equip a down a
    step give_to_whom a a down
    step give a
    step drop_how_many a a down down
    step quantity up
    step drop a
    step next_bag right
    step back_to_start_menu b
    step skills a down
    step cast a down a
    step status a a b down
    step next_status right
    step new_leader a b down down a down
    to_map close_start_menu b
    echo 'talk hill.stall; leave; read'
    step shop a
    step wares a
    step comparison down down
    step buy_how_many a
    step buy a
    step selling a b down
    step sell a a
    echo 'leave; read; talk hill.scribe; type ""; read'
    step name_entry a
    step letter a
    echo 'press start; read; talk hill.hoard; choose 4; read'
    step full_bags a
    step drop_which a down
    echo 'choose 1; choose 4; read; talk hill.inn; until byte ui_status+1 == 1'
    step shop_after_say a
    echo 'leave; until byte ui_status+1 == 1; press a; until byte ui_status+1 == 1'
    step forget_a_skill a
    echo 'choose 1; until byte ui_status+1 == 1; press a; until byte ui_status+1 == 1'
    step leave_a_hero a
} >open.play
for model in dmg cgb; do
    echo "$model:"
    "$CARTWRIGHT" test . open.play --model $model
    mkdir $model
    mv $(sed -n 's/.*screenshot //p' open.play) $model
done

# The longest names and descriptions that the build accepts.
cp -r . ../longest
sed -i -E 's/^(  [a-z]+: \{ name: )[A-Za-z ]+/\1Ancient elven blades/
    s/Short and quick./It is a short and quick blade that has seen more cellars than any of us ever will./' ../longest/game.yaml
echo 'dmg, longest texts:'
"$CARTWRIGHT" test ../longest ../longest/open.play --model dmg

# The item menu of a battle, with 14 usable items whose names all fit two to a row.
mkdir -p ../fight/scripts
cp hill.png ../fight
{
    echo "engine: rpg
title: Fight
start: { at: hill, party: [ada] }
maps: { hill: { file: hill.png, music: '$starter/music/battle.mod' } }
enemies: { rat: { stats: { vitality: 8 }, damage: 1d4 } }
encounters: { rats: { enemies: [rat, rat, rat], first: party } }
heroes: { ada: { stats: { vitality: 24 }, items: { $(seq -s ', ' -f 'i%g: 9' 14) } } }
items:"
    seq -f '  i%g: { name: Potion, type: potion, heal: 1 }' 14
} >../fight/game.yaml
echo 'on start { say "Rats!"  battle rats }' >../fight/scripts/a.cws
echo 'start; read; until byte fight_stage == 2; wait 20; press right; wait 8
measure battle_items { hold a 2; until byte fight_stage == 2 }' >../fight/items.play
for model in dmg cgb; do
    echo "$model, in a battle:"
    "$CARTWRIGHT" test ../fight ../fight/items.play --model $model
done

# Dialogue over twelve walking actors, with the starter's first song.
{
    echo "    music: '$(ls "$starter"/music/* | head -1)'"
    echo '    places:'
    for n in $(seq 0 11); do
        echo "      a$n: { x: $((1 + n % 4 * 2)), y: $((n / 4)), sprite: '$starter/art/elder.png', moves: wander }"
    done
} >crowd.txt
sed -i -e '/^    places:/{r crowd.txt' -e 'd}' ../crowd/game.yaml
cat >../crowd/talk.play <<'END'
start
measure typing { until byte ui_status+1 == 1 }
measure hurried { press a; until byte ui_status+1 == 0; press a; until byte ui_status+1 == 1 }
read
talk wzgórze.starzec
measure portrait_and_choices { choose 2; choose 7; choose 2; read }
END
echo 'dmg, 12 actors:'
"$CARTWRIGHT" test ../crowd ../crowd/talk.play --model dmg

# Sentences of 40 to 200 bytes that all differ, so that none is stored once for several.
for megabytes in 0 1 4; do
    awk -v size=$((megabytes << 20)) 'BEGIN {
        count = split("the old lantern żółw cellar has gone out, and nobody will go down there again.", words)
        print "proc chatter { wait 1s"
        for (n = 0; total < size; n++) {
            line = n
            for (left = 8 + n % 32; left > 0; left--) line = line " " words[1 + int(rand() * count)]
            total += length(line)
            print "say \"" line "\""
            if (n % 100 == 99) print "}\non talk hill.inn {"
        }
        print "}\non talk hill.inn { call chatter }"
    }' >scripts/chatter.cws
    hyperfine -N --warmup 1 --runs 5 --export-csv times.csv "'$CARTWRIGHT' build" >/dev/null
    awk -F, -v size=$megabytes 'NR == 2 { printf "build with %d MB of dialogue: %.0f ms\n", size, $(NF - 1) * 1000 }' times.csv
done
