# The overworld on a DMG: speeds, CPU, delays and storage, and that every frame shows the right picture.
# The rows for real art need $INPUTS, a folder with png/gb-studio, png/armm1998 and tiled in it.
inputs=$(realpath -m "${INPUTS:-../shared/inputs}")
starter=$PWD/games/starters/rpg
world=$(dirname "$CARTWRIGHT")/bench-world
scripts/install-packages imagemagick
cd "$SCRATCH"

# project NAME FILE [KEYS]: a game of one map, with music. Its further lines come from stdin.
project() {
    mkdir -p "$1/tests"
    { printf 'engine: rpg\ntitle: Bench\nstart: { at: m }\nmaps:\n  m:\n    file: "%s"\n' "$2"
      printf '    music: "%s"\n' "$starter/music/village.mod"
      cat; } >"$1/game.yaml"
}

measure() {
    printf 'start\nwait 20\n%s\n' "$2" >"$1/tests/measure.play"
    "$CARTWRIGHT" test "$1" --model dmg --core stepper 2>/dev/null | grep frames,
}

follow() {
    printf '%-22s %-8s %s: ' "$1" "$3" "$4"
    "$world" run "$1" "$2" "$3" "$4" "${5:-1200}" ${6:-}
}

storage() {
    "$CARTWRIGHT" build "$1" --report 2>/dev/null |
        awk -v name="$1" -v tiles="$2" '/map grids/ { printf "%s: %.2f bits for each tile\n", name, $1 * 8 / tiles }'
}

crowd() {
    echo '    places:'
    for y in 11 12 13 15 16 17; do
        for x in 12 15; do
            echo "      a$x-$y: { x: $x, y: $y, sprite: \"$starter/art/elder.png\", moves: $1, path: [[$((x + 2)), $y]] }"
        done
    done
}

"$world" mosaic plain.png 56 56 56 100
"$world" mosaic many.png 100 100 5 5
town=$PWD/plain.png
[ ! -d "$inputs" ] || town=$inputs/png/gb-studio/backgrounds/sample_town.png

project alone "$town" </dev/null
measure alone 'measure walking { repeat 4 { hold right 64; hold down 64; hold left 64; hold up 64 } }
measure running { repeat 4 { hold right+b 32; hold down+b 32; hold left+b 32; hold up+b 32 } }'
for moves in wander patrol; do
    crowd $moves | project $moves "$town"
    measure $moves "measure running-with-12-who-$moves { repeat 20 { hold right+b 16; hold left+b 16 } }"
done

for map in "$town" "$PWD/many.png"; do
    printf '    places: { door: { x: 15, y: 14, to: n } }\n  n: { file: "%s" }\n' "$map" | project door "$town"
    printf 'to %s: ' "$(basename "$map")"
    "$world" delays door
done

project 2000-tiles "$PWD/many.png" </dev/null
follow 2000-tiles many.png gambatte dmg 20000
follow 2000-tiles many.png mgba dmg 3000
for radius in 15 31 48; do
    echo "    torch: $radius" | project torch-$radius "$PWD/many.png"
    follow torch-$radius many.png gambatte dmg 2000 $radius
    { echo "    torch: $radius"; crowd wander | sed -n '1p;4,9p'; } | project dark "$town"
    measure dark "measure torch-$radius-with-6-who-wander { repeat 20 { hold right+b 16; hold left+b 16 } }"
done
[ -d "$inputs" ] || exit 0

# outside.png as a tileset of itself, with a Tiled map that names each cell.
outside=$inputs/png/gb-studio/backgrounds/outside.png
cat >outside.tmx <<END
<map orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="256" columns="16"><image source="$outside"/></tileset>
 <layer width="16" height="16"><data encoding="csv">$(seq -s, 256)</data></layer>
</map>
END
project outside "$PWD/outside.tmx" </dev/null
project sample_town "$town" <<END
    places: { cat: { x: 12, y: 12, sprite: "$inputs/png/gb-studio/sprites/cat.png", moves: wander } }
heroes: { hero: { walk: "$inputs/png/gb-studio/sprites/player.png" } }
END
for name in sample_town outside; do
    convert "$inputs/png/gb-studio/backgrounds/$name.png" -fill '#fff' -opaque '#e0f8cf' -fill '#aaa' -opaque '#86c06c' \
        -fill '#555' -opaque '#306850' -fill '#000' -opaque '#071821' $name.png
    storage $name "$(identify -format '%[fx:w*h/64]' $name.png)"
    follow $name $name.png gambatte dmg
    follow $name $name.png mgba dmg
done

for file in tiled/examples/{orthogonal-outside,desert}.tmx tiled/tileson/test-maps/simple_map.tmx png/armm1998/bigmap.png; do
    name=$(basename "${file%.*}")
    project "$name" "$inputs/$file" </dev/null
    "$CARTWRIGHT" build "$name" --report 2>&1 | grep -o '  m: DMG.*\|([0-9.]* dB)\|tiles are replaced'
    colour=$name/build/game-report/m.cgb.png
    [ "$name" != bigmap ] || colour=$inputs/$file
    for core in gambatte mgba; do
        follow "$name" "$name/build/game-report/m.dmg.png" $core dmg || true
        follow "$name" "$colour" $core cgb 300 || true
    done
done
