# In the ROM, a save that is loaded after an update holds what the new version's own script would have set.
cp games/starters/rpg/art/{tiles,cat}.png "$SCRATCH"
mkdir "$SCRATCH/scripts"
cd "$SCRATCH"

awk 'BEGIN {
    print "engine: rpg\ntitle: T\nhardware: dmg\nstart: { at: m0 }\nmaps:"
    for (map = 0; map < 10; map++) {
        print "  m" map ":\n    tileset: tiles.png\n    tiles: { lit: 60, dim: 61 }\n    legend: { \".\": 0 }"
        print "    grid: |\n      ..........\n      ..........\n      ..........\n    places:"
        for (n = 0; n < 10; n++) print "      a" n ": { x: " n ", y: 0, sprite: cat.png }\n      t" n ": { x: " n ", y: 2 }"
    }
}' >game.yaml

# version NUMBER...: the things that it has, in their order. Those from 90 up are never set.
version() {
    awk -v all="$*" 'BEGIN {
        print "on start {"
        for (left = split(all, numbers); left; left--) {
            n = numbers[++i]
            place = "m" int(n / 10) "."
            print "if never { set never  set f" n "  let v" n " = 1  show " place "a" n % 10 "  tile " place "t" n % 10 " lit }"
            if (n >= 90) continue
            if (n * 7 % 11 < 6) print "set f" n
            if (n % 5) print "let v" n " = " (n % 2 ? n * 256 : n)
            if (n % 7 < 5) print (n % 3 ? "hide " : "show ") place "a" n % 10
            if (n % 4) print "tile " place "t" n % 10 (n % 3 ? " lit" : " dim")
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

version $(seq 0 89)
state 'start; read; save 1' >before
for order in "90 $(seq 0 30) 91 92 $(seq 34 89)" "$(seq 45 89) $(seq 3 44)" "$(seq 20 -1 0) 95 $(seq 21 2 41) $(seq 50 88)"; do
    version $order
    state 'start; read' >expected
    state 'continue 1' >loaded
    [ "$(wc -l <loaded)" -eq 90 ]
    if cmp -s before expected; then exit 1; fi
    diff expected loaded
done
