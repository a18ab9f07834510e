# Frames to save and to load on a DMG, with music playing: the starter game, and one at every limit of state.
cp -rL games/starters/rpg "$SCRATCH/starter"
mkdir -p "$SCRATCH/largest/scripts"
cd "$SCRATCH"
cp -r starter/art starter/music largest

awk 'BEGIN {
    print "engine: rpg\ntitle: Largest\nbattery: 128\nstart: { at: m0, party: [h0, h1, h2] }\nmaps:"
    for (map = 0; map < 255; map++) {
        print "  m" map ":\n    tileset: art/tiles.png\n    music: music/battle.mod\n    tiles: { lit: 60 }"
        print "    legend: { \".\": 0 }\n    grid: |\n      ......\n      ......\n      ......\n    places:"
        for (n = 0; n < 4 + (map < 4); n++) print "      a" n ": { x: " n ", y: 0, sprite: art/cat.png }"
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
    "$CARTWRIGHT" test "$1" now.play --model dmg --save "$1.sav" | grep -o '^[a-z_]*: [0-9]* frames'
}
# Each is timed from the press of A. A load is over when the fade begins, and a save when ui_status.page is
# PAGE_MESSAGE. The Save page takes keys once that is PAGE_SLOTS, and its cursor shows a frame later.
load() { echo "reset; choose 2; measure $1 { hold a 1; until byte palette_fade != 0 }"; }

for game in starter largest; do
    echo "$game:"
    "$CARTWRIGHT" build $game --report | grep '^Saves'
    run $game "start; read; save 1; save 2; save 3; press start; wait 8; press down 3
measure page { hold a 1; until byte ui_status+4 == 15; wait 1 }
measure details { until byte ui_status+1 == 2 }
choose 1; press right
measure save { hold a 1; until byte ui_status+4 == 7 }
reset; wait 200; measure list { hold a 1; until byte ui_status == 5; until byte ui_status+1 == 2 }
$(load load)"
    sed -i 's/^items:/&\n  newcomer: { type: ammo, damage: 1 }/; /^  i254:/d' $game/game.yaml
    run $game "$(load load_after_update)"
    if [ $game = largest ]; then
        sed -i 's/^on start {/&\nif not fresh { set fresh }\nlet newer = newer + 1/; /f1023\|v255\|m0\.a0\|m0\.t0/d' $game/scripts/all.cws
        run $game "$(load load_with_every_table_shifted)"
        { head -2 $game/scripts/all.cws; sed '1,2d;$d' $game/scripts/all.cws | tac; echo '}'; } >all.cws
        mv all.cws $game/scripts
        run $game "$(load load_with_the_script_reversed)"
    fi
done
