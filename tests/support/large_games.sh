# Large RPGs for benchmarks, made with the art of $starter.

# large_game FOLDER MAPS: Tiled maps of 40x40 cells that all differ, each with a door, three actors and 5 KB of dialogue.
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

# painted_game FOLDER MAPS: whole-map pictures of 320x320 pixels that all differ, and whose colours must be reduced.
painted_game() {
    mkdir -p "$1/scripts"
    printf 'engine: rpg\ntitle: Painted\nstart: { at: m0 }\nmaps:\n' >"$1/game.yaml"
    for ((m = 0; m < $2; m++)); do
        "$(dirname "$CARTWRIGHT")/bench-art" "$1/m$m.png" 320 150 12 40 $((m + 1)) indexed
        echo "  m$m: { file: m$m.png }" >>"$1/game.yaml"
    done
}
