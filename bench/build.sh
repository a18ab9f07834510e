# The time and memory of `cartwright build`. The rows for real maps need $INPUTS, as in world.sh.
inputs=$(realpath -m "${INPUTS:-../shared/inputs}")
starter=$PWD/games/starters/rpg
world=$(dirname "$CARTWRIGHT")/bench-world
scripts/install-packages time
cd "$SCRATCH"

# The least of several runs: other load only ever adds.
build() {
    hyperfine -N --warmup 1 --runs 5 --export-csv times.csv "'$CARTWRIGHT' build '$2' -o game.gb" >/dev/null 2>&1
    /usr/bin/time -f %M -o memory.txt "$CARTWRIGHT" build "$2" -o game.gb >/dev/null 2>&1
    awk -F, -v label="$1" -v kb="$(cat memory.txt)" -v rom="$(stat -c %s game.gb)" \
        'NR == 2 { printf "%-44s %6.0f ms %5.0f MB   ROM of %d KiB\n", label, $(NF - 1) * 1000, kb / 1024, rom / 1024 }' times.csv
}

# Tiled maps of 40x40 cells that all differ, each with a door, three actors and 5 KB of dialogue.
large_game() {
    mkdir -p "$1/scripts"
    cp "$starter"/maps/tiles.tsx "$1"
    sed -i "s|source=\"[^\"]*\"|source=\"$starter/art/tiles.png\"|" "$1/tiles.tsx"
    awk -v dir="$1" -v maps="$2" -v art="$starter/art" 'BEGIN {
        split("the old lantern keeper walked under seven pale moons and nobody in this village remembers why", words)
        printf "engine: rpg\ntitle: Large\nstart: { at: m0 }\nmaps:\n" >(dir "/game.yaml")
        for (m = 0; m < maps; m++) {
            printf "  m%d: { file: m%d.tmx }\n", m, m >(dir "/game.yaml")
            file = dir "/m" m ".tmx"
            script = dir "/scripts/m" m ".cws"
            print "<map orientation=\"orthogonal\" width=\"40\" height=\"40\" tilewidth=\"16\" tileheight=\"16\">" >file
            printf "<tileset firstgid=\"1\" source=\"tiles.tsx\"/><layer width=\"40\" height=\"40\"><data encoding=\"csv\">1" >file
            for (i = 1; i < 1600; i++) printf ",%d", 1 + int(rand() * rand() * 12) >file
            print "</data></layer><objectgroup>" >file
            printf "<object name=\"door\" x=\"0\" y=\"0\"><properties><property name=\"to\" value=\"m%d\"/></properties></object>\n", (m + 1) % maps >file
            for (a = 0; a < 3; a++) {
                printf "<object name=\"a%d\" x=\"%d\" y=\"64\"><properties><property name=\"sprite\" value=\"%s/%s.png\"/></properties></object>\n",
                    a, 32 + a * 32, art, (a == 0 ? "elder" : a == 1 ? "cat" : "pip") >file
                printf "on talk m%d.a%d {\n", m, a >script
                for (line = 0; line < 14; line++) {
                    printf "    say \"" >script
                    for (w = 0; w < 20; w++) printf "%s ", words[1 + int(rand() * 16)] >script
                    print "end.\"" >script
                }
                print "}" >script
            }
            print "</objectgroup></map>" >file
            close(file); close(script)
        }
    }'
}

one_map() {
    mkdir -p one
    printf 'engine: rpg\ntitle: One\nstart: { at: m }\nmaps: { m: { file: "%s" } }\n' "$2" >one/game.yaml
    build "$1" one
}

build 'The starter' "$starter"
for maps in 50 100 200; do
    large_game "large-$maps" $maps
    build "$maps maps, $(cat large-$maps/scripts/* | wc -c | numfmt --to=si)B of scripts" "large-$maps"
done
"$world" mosaic small.png 100 100 5 5
"$world" mosaic large.png 316 316 5 5
one_map '800x800 pixels, 2,000 tiles' "$PWD/small.png"
one_map 'Ten times the area and the tiles' "$PWD/large.png"
[ -d "$inputs" ] || exit 0
for file in tiled/examples/{orthogonal-outside,desert}.tmx tiled/tileson/test-maps/simple_map.tmx png/armm1998/bigmap.png; do
    one_map "$(basename $file)" "$inputs/$file"
done
