# One RPG that stands at every limit of docs/projects.md at once, played through in the emulator.
starter=$PWD/games/starters/rpg
scripts/install-packages time
cd "$SCRATCH"

# game FOLDER MAPS LARGE: the first LARGE maps have 256x256 cells. Each has a door to the next.
game() {
    mkdir -p "$1/scripts" "$1/maps"
    cp -r "$starter/art" "$starter/music" "$1"
    (cd "$1" && awk -v maps="$2" -v large="$3" '
    function grid(number, side, file,    x, y, row) {
        srand(number + 1)
        for (y = 0; y < side; y++) {
            row = "      "
            for (x = 0; x < side; x++) row = row substr("abcdefghijklmnop", 1 + int(rand() * 16), 1)
            print row >file
        }
    }
    BEGIN {
        print "engine: rpg\ntitle: Limits\nbattery: 128\nstart: { at: m0.in }\ninclude:" >"game.yaml"
        for (m = 0; m < maps; m++) {
            file = "maps/" m ".yaml"
            script = "scripts/" m ".cws"
            side = m < large || m == 254 ? 256 : 16
            print "  - " file >"game.yaml"
            print "maps:\n  m" m ":\n    tileset: ../art/tiles.png\n    tiles: { wall: { tile: 60, solid: true } }" >file
            print "    music: ../music/" (m % 2 ? "cellar" : "village") ".mod\n    legend:" >file
            for (i = 0; i < 16; i++) print "      " substr("abcdefghijklmnop", i + 1, 1) ": " i * 3 >file
            print "    grid: |" >file
            grid(m, side, file)
            print "    places:\n      in: { x: " side - 1 ", y: " side - 1 " }" >file
            print "      out: { x: " side - 2 ", y: " side - 1 ", to: m" (m + 1) % maps ".in }" >file
            print "on enter m" m " { say \"This is map " m ".\" }" >script
            if (m < 2) {
                # 255 places, all of which change, and on the first map 64 of them are actors.
                for (i = 0; i < 253; i++) {
                    actor = m == 0 && i < 64
                    print "      p" i ": { x: " 255 - i % 16 * 2 ", y: " 253 - int(i / 16) * 2 \
                        (actor ? ", sprite: ../art/cat.png" : "") " }" >file
                    print "on " (actor ? "talk" : "step") " m" m ".p" i " { say \"Place " i ".\" }" >script
                    walls = walls "tile m" m ".p" i " wall\n"
                }
                unused = unused "tile m" m ".in wall  tile m" m ".out wall\n"
            }
            close(file)
            close(script)
        }
        print "on step m0.p252 {\n" walls >"scripts/all.cws"
        for (i = 0; i < 1024; i++) print "if not f" i " { set f" i " }" >"scripts/all.cws"
        for (i = 0; i < 256; i++) print "let v" i " = v" i " + " i >"scripts/all.cws"
        print "if v255 < 0 {\n" unused (maps > 2 ? "tile m2.in wall  tile m2.out wall" : "") "}}" >"scripts/all.cws"
    }')
}

game full 255 "${LARGE:-55}"
/usr/bin/time -f 'build: %U s of CPU, %M KB' "$CARTWRIGHT" build full -o full.gb
[ "$(stat -c %s full.gb)" -gt $((4 << 20)) ]

# A small game with the same first maps shows what the screens must be.
game small 2 2
first='start; read; talk m0.p0; expect text "Place 0."; read; talk m0.p63; expect text "Place 63."; read
walk to m0.p252; expect text "Place 252."; read; expect f0 and f255 and f256 and f1023 and v255 == 255
walk to m0.out; read; walk to 254,254; hold up 64; wait 20; expect screen second.png'
echo "$first" >small.play
{
    echo "$first"
    echo 'walk to 255,254; hold up 40; wait 20; expect word game_state+3 == 254'
    for map in $(seq 254); do
        echo "walk to m$map.out; expect text \"This is map $(((map + 1) % 255)).\"; read"
        [ $((map % 50)) -ne 3 ] || echo "expect sound; save; continue; expect at m$((map + 1)).in and f1023"
    done
} >full.play
for model in dmg cgb; do
    "$CARTWRIGHT" test small small.play --model $model --update >/dev/null
    "$CARTWRIGHT" test full full.play --model $model --strict
done
