# How fast playtests run in each core, beside RetroArch with the same core and no window, if it is there. Then single
# commands, many playtests at once, and the commands that publish.
frames=10000
repository=$PWD
cp -r tests/games/walks "$SCRATCH/game"
cp -rL games/lowtide "$SCRATCH"
cd "$SCRATCH"
printf 'start\nread\nmash keys %d\n' $frames >mash.play
printf 'wait %d\n' $frames >title.play

# Prints CPU and wall seconds, from the least of two runs.
seconds() {
    local TIMEFORMAT='%U %S %R'
    for _ in 1 2; do { time "$@" >said.txt 2>&1 || { cat said.txt >&3 && exit 1; }; } 3>&2 2>&1; done |
        awk '{ print $1 + $2, $3 }' | sort -n | head -1
}
rate() { seconds "${@:2}" | awk -v name="$1" -v frames=$frames '{ printf "%-52s %6.0f frames a second\n", name, frames / $1 }'; }
cost() { seconds "${@:2}" | awk -v name="$1" '{ printf "%-52s %6.0f ms of CPU, %6.0f ms\n", name, 1000 * $1, 1000 * $2 }'; }
# play NAME GAME COMMANDS [OPTION...]
play() {
    echo "$3" >one.play
    "$CARTWRIGHT" test "$2" one.play --update >first.txt
    cost "$1 $(grep -o '([0-9]* frames)' first.txt)" "$CARTWRIGHT" test "$2" one.play "${@:4}"
}

for options in '--core gambatte' '--core mgba' --strict --profile; do
    rate "random keys, $options" "$CARTWRIGHT" test game mash.play $options
done
rate 'title screen, gambatte' "$CARTWRIGHT" test game title.play
if command -v retroarch >/dev/null; then
    printf '%s_driver = "null"\n' video audio input joypad menu >retroarch.cfg
    printf '%s = "false"\n' video_vsync audio_enable audio_sync config_save_on_exit >>retroarch.cfg
    rate 'title screen, gambatte in RetroArch' env HOME="$SCRATCH" XDG_CONFIG_HOME="$SCRATCH" retroarch -c retroarch.cfg \
        --max-frames $frames -L "/usr/lib/$(cc -print-multiarch)/libretro/gambatte_libretro.so" game/build/game.gb
fi

# A map of 256x256 cells, a fifth of them walls, with 12 actors who wander by the way.
mkdir large
cp "$repository"/games/starters/rpg/art/{tiles,cat}.png large
awk 'BEGIN {
    print "engine: rpg\ntitle: Large\nstart: { at: m.in }\nmaps:\n  m:\n    tileset: tiles.png"
    print "    legend: { a: 0, b: { tile: 60, solid: true } }\n    grid: |"
    for (y = 0; y < 256; y++) {
        row = "      "
        for (x = 0; x < 256; x++) row = row ((x - y) ^ 2 > 1 && (x * x * 7 + y * y * 13 + x * y) % 101 < 20 ? "b" : "a")
        print row
    }
    print "    places:\n      in: { x: 0, y: 0 }"
    for (i = 1; i <= 12; i++) print "      cat" i ": { x: " i * 20 ", y: " i * 20 ", sprite: cat.png, moves: wander }"
}' >large/game.yaml
mkdir -p fights/scripts
cp large/*.png fights
cat >fights/game.yaml <<'END'
engine: rpg
title: Fights
start: { at: m }
maps: { m: { tileset: tiles.png, legend: { a: 0 }, grid: aaa, places: { cat1: { x: 2, y: 0, sprite: cat.png } } } }
heroes: { ada: { stats: { dexterity: 80, vitality: 200 } } }
enemies: { rat: { stats: { dexterity: 10, vitality: 8 } } }
encounters: { rats: { enemies: [rat, rat] } }
END
echo 'on talk m.cat1 { battle rats  heal }' >fights/scripts/a.cws

play 'build, power on and New Game' game start
play 'walk to, across 256x256 cells' large 'start; walk to 255,255'
play '100 of expect screen' game 'start; wait 30; repeat 100 { expect screen start.png }'
play '100 of screenshot' game 'start; repeat 100 { screenshot shot.png }'
play '10,000 of expect' game 'start; repeat 10000 { expect at hall and not trapped }'
play '100 of reset' game 'repeat 100 { reset; wait 1 }'
play '100 of reset, in mGBA' game 'repeat 100 { reset; wait 1 }' --core mgba
play '10 of fight' fights 'seed 1; start; repeat 10 { talk m.cat1; fight; read }'
rm game/tests/*
for count in 10 100; do
    for number in $(seq $count); do echo "seed $number; start; talk hall.clerk; choose 4; read" >game/tests/$number.play; done
    cost "$count short playtests" "$CARTWRIGHT" test game
done

fresh() { rm -rf fresh && "$CARTWRIGHT" new "$1" fresh; }
cost 'new rpg' fresh rpg
cost 'editors' "$CARTWRIGHT" editors lowtide
cost 'export web, the starter' "$CARTWRIGHT" export web fresh
"$CARTWRIGHT" build lowtide -o large.gb >/dev/null
for _ in $(seq 31); do tr '\0-\377' '\1-\377\0' <large.gb | tail -c 256K >>large.gb; done
truncate -s 8M large.gb
cost 'export web, a ROM of 8 MiB' "$CARTWRIGHT" export web large.gb
