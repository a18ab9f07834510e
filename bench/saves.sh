# Frames to save and to load on a DMG, with music playing: the starter game, Low Tide, and one at every limit of state.
# PROFILE=1 adds where the time goes.
cp -rL games/starters/rpg "$SCRATCH/starter"
cp -rL games/lowtide "$SCRATCH/lowtide"
mkdir -p "$SCRATCH/largest/scripts"
cd "$SCRATCH"
cp -r starter/art starter/music largest

awk 'BEGIN {
    print "engine: rpg\ntitle: Largest\nbattery: 128\nstart: { at: m0, party: [h0, h1, h2] }\nmaps:"
    for (map = 0; map < 255; map++) {
        print "  m" map ":\n    tileset: art/tiles.png\n    music: music/battle.mod\n    tiles: { lit: 60 }"
        print "    legend: { \".\": 0 }\n    grid: |\n      ......\n      ......\n      ......\n    places:"
        for (n = 0; n < 4 + (map < 4); n++) print "      a" n ": { x: " n ", y: 0, sprite: art/cat.png }"
        if (map == 0) print "      t0x: { x: 5, y: 1, sprite: art/cat.png }"
        for (n = 0; n < 2 + (map < 2); n++) print "      t" n ": { x: " n ", y: 2 }"
    }
    print "heroes:"
    for (n = 0; n < 8; n++) {
        printf "  h%d:\n    stats: { strength: 9, dexterity: 9, perception: 9, charisma: 9, vitality: 9 }\n", n
        printf "    skills: [s%d, s%d, s%d, s%d]\n    items:\n", n, n + 10, n + 20, n + 30
        for (slot = 0; slot < 15; slot++) print "      i" n * 15 + slot ": 2"
    }
    print "items:"
    for (n = 0; n < 255; n++) print "  i" n ": { type: " (n < 200 || n >= 248 ? "potion, heal: 1" : "quest") " }"
    print "skills:"
    for (n = 0; n < 254; n++) print "  s" n ": { type: attack }"
}' >largest/game.yaml
awk 'BEGIN {
    print "on use i0 { name h0 }\non start {"
    for (n = 0; n < 1024; n++) print "if not f" n " { set f" n " }"
    for (n = 0; n < 256; n++) print "let v" n " = v" n " + 1"
    for (n = 200; n < 248; n++) print "give i" n
    for (map = 0; map < 255; map++) {
        for (n = 0; n < 4 + (map < 4); n++) print "hide m" map ".a" n
        for (n = 0; n < 2 + (map < 2); n++) print "tile m" map ".t" n " lit"
    }
    print "}"
}' >largest/scripts/all.cws

# run GAME COMMANDS: prints each measure's frames.
run() {
    echo "$2" >now.play
    "$CARTWRIGHT" test "$1" now.play --model dmg --save "$1.sav" ${PROFILE:+--profile} 2>/dev/null |
        grep -o "^[a-z_]*: [0-9]* frames${PROFILE:+\|^ .*%.*}"
}
# Each is timed from the press of A. A load is over when the fade begins, and a save when ui_status.page is
# PAGE_MESSAGE. A page is whole when the second byte of ui_status is 2.
load() { run "$1" "reset; choose 2; measure $2 { hold a 1; until byte palette_fade != 0 }"; }

for game in starter lowtide largest; do
    echo "$game:"
    "$CARTWRIGHT" build $game --report | grep '^Saves'
    run $game "start; read; repeat 2 { save 1; save 2; save 3 }; press start; wait 8; press down 3
measure save_page { hold a 1; until byte ui_status+4 == 15; until byte ui_status+1 == 2 }
reset; wait 200; measure continue_page { hold a 1; until byte ui_status == 5; until byte ui_status+1 == 2 }
choose 1; read; press start; wait 8; press down 3; press a; wait 20; choose 1; press right
measure save { hold a 1; until byte ui_status+4 == 7 }"
    load $game load
    sed -i 's/^items:/&\n  newcomer: { type: ammo, damage: 1 }/; /^  i254:/d' $game/*.yaml
    load $game load_with_an_item_added
    sed -i '/f1023\|v255\|m99\.a0\|m99\.t0/d' $game/scripts/*.cws
    echo 'on start if not a_flag { set a_flag  let a_number = a_number + 1 }' >$game/scripts/new.cws
    sed -i 's/^skills:/&\n  a_skill: { type: attack }/; /^  s253:/d' $game/*.yaml
    [ $game != largest ] || echo 'on start { hide m0.t0x  tile m0.a0 lit }' >>$game/scripts/new.cws
    load $game load_with_every_table_changed
done

cd largest
{ head -2 scripts/all.cws; sed '1,2d;$d' scripts/all.cws | tac; echo '}'; } >all.cws
mv all.cws scripts
sed -n '/^items:/,/^skills:/{/^  i/p}' game.yaml | tac >items.txt
sed -i -e '/^  i[0-9]*:/d' -e '/^items:/r items.txt' game.yaml
cd ..
load largest load_with_everything_reversed_too
sed -i -E 's/\<([fv][0-9]*0)\>/new_\1/g' largest/scripts/all.cws
load largest load_with_a_tenth_of_the_flags_and_variables_replaced
