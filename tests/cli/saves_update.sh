# In the ROM, a save that is loaded after an update holds what the new version's own script would have set.
cp games/starters/rpg/art/{tiles,cat}.png "$SCRATCH"
mkdir "$SCRATCH/scripts"
cd "$SCRATCH"

awk 'BEGIN {
    print "engine: rpg\ntitle: T\nhardware: dmg\nbattery: 128\nstart: { at: m0 }\nmaps:"
    for (map = 0; map < 10; map++) {
        print "  m" map ":\n    tileset: tiles.png\n    legend: { \".\": 0 }\n    tiles:"
        for (n = 0; n < 34; n++) print "      l" n ": " 60 + n % 2
        print "    grid: |\n      ..........\n      ..........\n      ..........\n    places:"
        for (n = 0; n < 10; n++) print "      a" n ": { x: " n ", y: 0, sprite: cat.png }\n      t" n ": { x: " n ", y: 2 }"
    }
}' >game.yaml

# version TURN NUMBER...: the things that it has, in their order. Those from 90 up are never set. Every seventh
# place has its looks turned by TURN, and the last of them left out. So many looks take the legend past a ROM bank.
version() {
    awk -v turn="$1" -v all="${*:2}" 'BEGIN {
        print "on start {"
        for (left = split(all, numbers); left; left--) {
            n = numbers[++i]
            place = "m" int(n / 10) "."
            print "if never { set never  set f" n "  let v" n " = 1  show " place "a" n % 10
            for (look = 0; look < 34 - (n % 7 == 0); look++) print "tile " place "t" n % 10 " l" (look + (n % 7 ? 0 : turn)) % 33 + (look == 33) * 33
            print "}"
            if (n >= 90) continue
            if (n * 7 % 11 < 6) print "set f" n
            if (n % 5) print "let v" n " = " (n % 2 ? n * 256 : n)
            if (n % 7 < 5) print (n % 3 ? "hide " : "show ") place "a" n % 10
            if (n % 4) print "tile " place "t" n % 10 " l" n * 5 % 33
        }
        print "}"
    }' >scripts/a.cws
}

# state COMMANDS: the flags, variables, looks and actors, as far as they are in use.
state() {
    {
        echo "$1"
        printf 'print long game_state+%d\n' $(seq 8 4 24) $(seq 136 4 336) $(seq 648 4 748) $(seq 1160 4 1188)
    } >now.play
    "$CARTWRIGHT" test . now.play --save game.sav 2>/dev/null | grep game_state
}

version 0 $(seq 0 89)
state 'start; read; save 1' >before
for order in "0 90 $(seq 0 30) 91 92 $(seq 34 89)" "5 $(seq 45 89) $(seq 3 44)" "32 $(seq 20 -1 0) 95 $(seq 21 2 41) $(seq 50 88)"; do
    version $order
    state 'start; read' >expected
    state 'continue 1' >loaded
    [ "$(wc -l <loaded)" -eq 90 ]
    if cmp -s before expected; then exit 1; fi
    diff expected loaded
done

echo "Things that were renamed, and two that became one"
version 0 $(seq 0 89)
sed -i 's/\<f\(.\)7\>/g\1/g; s/\<v\(.\)3\>/w\1/g; s/\<m4\>/b4/g; s/\<v10\>/v11/g; s/\<v21\>/v20/g' scripts/a.cws game.yaml
{
    echo 'renamed: { m4: b4, v10: v11, v21: v20'
    for n in $(seq 8); do echo "  , f${n}7: g$n, v${n}3: w$n"; done
    echo '  }'
} >>game.yaml
state 'start; read' >expected
state 'continue 1' >loaded
diff expected loaded
