# Each script statement on a DMG with music, on a small map and on the largest, in the light and under the torch; and
# walks that make every step as hard as it can be.
starter=$PWD/games/starters/rpg
world=$(dirname "$CARTWRIGHT")/bench-world
cd "$SCRATCH"

# NAME: SCRIPT. One that leaves something behind is followed by a row without a name, which clears it away.
statements() {
    cat <<END
100 sums: let i = 0  while i < 100 { let i = i + 1 }
give 45 that do not stack: give rock 45
take them: take rock 45
heal, hurt, teach, gold, xp: heal  hurt ada 1  teach ada trip  give gold 5  take gold 1  give xp 1  take xp 1
leave, join: leave cleo  join cleo
fade out: fade out
fade in: fade in
shake: shake
window open, close: window open  window close
camera to, 10 cells: camera to m.near
camera follow: camera follow
move, 5 cells: move m.a0 right 5
move to, 5 cells: move m.a0 to m.home
move player to, 10 cells: move player to m.near
: move player to m.start
together, 6 actors, 2 cells: together { $(for n in 0 1 2 3 4 5; do echo -n "move m.a$n right 2  "; done)}
: together { $(for n in 0 1 2 3 4 5; do echo -n "move m.a$n left 2  "; done)}
face, frame, sprite: face m.a1 left  frame m.a1 2  sprite m.a1 "art/cat.png"
hide, show: hide m.a1  show m.a1
tile, one cell: tile m.sign like m.home
tile, 12x12 cells: tile m.field like m.home
: wait 500ms
tile and window: tile m.field reset  window open  window close  tile m.field like m.near  window open  window close
: tile m.field reset  wait 500ms
music, sound: music "music/cellar.mod"  sound door
go, same map: go m.start
go, other map and back: go n  go m.start
torch on: torch 31
END
}

# game NAME MAP CELLS ACTORS [KEYS]: the hero starts near the middle. Six of the actors are close by, and the rest wander.
game() {
    local middle=$(($3 / 2)) n
    mkdir -p "$1"/{scripts,tests}
    ln -s "$starter"/{art,music} "$1"
    cat >"$1/game.yaml" <<END
engine: rpg
title: Bench
hardware: dmg
start: { at: m.start, party: [ada, bo, cleo] }
heroes: { ada: {}, bo: {}, cleo: {} }
items: { rock: { type: melee, stack: 1 } }
skills: { trip: { type: stun } }
enemies: { rat: {} }
encounters: { rat: { enemies: [rat] } }
maps:
  n: { file: ../small.png }
  m:
    $2
    music: music/village.mod
    ${5:-}
    random: [{ in: road, every: 65535, encounters: rat }, { every: 65535, encounters: rat }]
    places:
      start: { x: $middle, y: $middle }
      sign: { x: $middle, y: $((middle + 1)) }
      near: { x: $((middle - 10)), y: $middle }
      home: { x: $((middle - 3)), y: $((middle - 1)) }
      field: { x: $((middle - 6)), y: $((middle - 6)), width: 12, height: 12 }
      road: { x: 0, y: $middle, width: $3 }
END
    for ((n = 0; n < $4; n++)); do
        if ((n < 6)); then
            echo "      a$n: { x: $((middle - 3 + n % 2 * 3)), y: $((middle - 1 - n / 2)), sprite: art/elder.png }"
        else
            echo "      a$n: { x: $((middle - 20 + n % 20 * 2)), y: $((middle + 4 + (n - 6) / 20)), sprite: art/elder.png,
        moves: wander, if: not (a == 77 and has rock) }"
        fi
    done >>"$1/game.yaml"
    statements | awk -F ': ' -v play="$1/tests/statements.play" '
        BEGIN { print "on talk m.sign {"; print "start; wait 30; press a" >play }
        { print "wait 200ms  let a = " 2 * NR - 1 "  " $2 "  let a = " 2 * NR
          printf "until word game_state+136 >= %d\n", 2 * NR - 1 >play
          printf "measure during { until word game_state+136 >= %d within 2000 }; measure after { wait 8 }\n", 2 * NR >play }
        END { print "}" }' >"$1/scripts/statements.cws"
    cat >"$1/scripts/steps.cws" <<END
on step m.road { let i = i + 1 }
on step if a == 999 and has rock { say "Never." }
on step m if i > 30000 { say "Never." }
END
    cat >"$1/tests/steps.play" <<END
seed 1; start; wait 30
measure walking { hold left 160; hold right 320; hold left 160 }
measure running { hold left+b 80; hold right+b 160; hold left+b 144; hold up+b 80; hold down+b 80; hold right+b 64 }
wait 20; walk to $((middle - 10)),$middle; wait 20
print word puppets+3; hold right+b 120; print word puppets+3
END
}

play() { "$CARTWRIGHT" test "$1" "$1/tests/$2.play" --model dmg 2>&1 | grep 'frames,\|error\|^puppets'; }

"$world" mosaic small.png 56 56 56 100
"$world" mosaic tiles.png 32 32 2 4
# 256 kinds of cell, of which each patch of 8x8 has its own ten: about 700 tiles, and up to 132 in view.
large=$(LC_ALL=C awk 'BEGIN {
    print "tileset: ../tiles.png\n    legend:"
    for (n = 0; n < 256; n++) { letter[n] = sprintf("%c%c", 196 + int(n / 64), 128 + n % 64); print "      " letter[n] ": " n }
    print "    grid: |"
    for (y = 0; y < 256; y++) {
        row = "      "
        for (x = 0; x < 256; x++) row = row letter[(int(x / 8) * 10 + int(y / 8) * 70 + (x * x * 7 + x * y + y * 3) % 11 % 10) % 256]
        print row
    }
}')
game small 'file: ../small.png' 28 6
game large "$large" 256 64
game dark "$large" 256 64 'torch: 48'

echo 'Frames, and in brackets those dropped: small, large, dark'
statements | cut -d: -f1 >names.txt
for name in small large dark; do
    play $name statements | awk '/^during/ { frames = $2; dropped = $4 } /^after/ { print frames " (" dropped + $4 ")" }
        /error/' >$name.txt
done
paste -d '|' names.txt {small,large,dark}.txt | grep -v '^|'
for name in small large dark; do
    play $name steps | awk -v name=$name '!/^puppets/ { print name ", " $0; next }
        from { print name ": " $NF - from " pixels in 120 frames of running" } { from = $NF }'
done
