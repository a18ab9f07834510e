# An RPG's playtest that cannot go on says why, and never hangs.
cp -r tests/games/walks "$SCRATCH/game"
cd "$SCRATCH/game"
rm tests/*
cat >scripts/faults.cws <<'END'
on talk hall.lever {
    while not trapped { let rings = rings + 1 }
}
on talk hall.coin {
    while not trapped { wait 1s }
}
on step ring.far { go ring.door }
END
expected=()
fails() {
    printf 'start\n%b\n' "$2" >"tests/$1.play"
    expected+=("^\(./\)\?tests/$1.play:[0-9]*:1: error: $3")
}
fails spin 'talk hall.lever' 'an endless loop: the script at .*scripts/faults.cws:2 does not end'
fails wait 'talk hall.coin' 'expected the game to take keys .* the script at .*scripts/faults.cws:5 does not end'
fails walled 'walk to hall.vault' 'expected to reach hall.vault, but there is no way there; the hero is at hall 1,1'
fails outside 'walk to 14,0' 'expected to reach 14,0, but the map has 14x7 cells'
fails text 'expect text "Welcome"' 'expected the text "Welcome", but found ".*Mind the trap."'
fails twice 'expect text "Mind"\nexpect text "Mind"' 'expected the text "Mind", but found "the trap."'
fails condition 'expect gold > 0 or at ring' 'expected gold > 0 or at ring, but gold is 0, and the hero is at hall.mat'
fails choice 'choose 1' 'expected a choice, but the hero is free to move'
fails entry 'talk hall.clerk\nchoose 5' 'expected 5 entries or more to choose from, but there are 4'
fails asked 'talk hall.clerk\nwalk to hall.mat' 'expected to walk to hall.mat, but the game is offering a choice'
fails lost 'talk hall.clerk\nchoose 3\nexpect win' 'expected the game to be won, but it is lost'
if "$CARTWRIGHT" test >out 2>&1; then exit 1; fi
cat out
for line in "${expected[@]}"; do grep -q -- "$line" out || { echo "missing: $line"; exit 1; }; done

printf 'start\nwalk to hall.vaul\nexpect traped\ntalk ring\n' >names.play
if "$CARTWRIGHT" test names.play >out 2>&1; then exit 1; fi
[ "$(grep -c '^names.play:[234]:.* error' out)" -eq 3 ]
grep -q "Did you mean 'trapped'" out

# The same seed gives the same die, whenever it is set and however long the title shows.
roll() {
    printf '%b\ntalk hall.clerk\nchoose 4\nexpect die == 0\n' "$1" >roll.play
    { "$CARTWRIGHT" test roll.play 2>&1 || true; } | grep -o 'die is [0-9]*'
}
die=$(roll 'seed 7\nstart')
[ "$(roll 'seed 7\nwait 123\nstart')" = "$die" ]
[ "$(roll 'start\nread\nseed 7')" = "$die" ]
[ "$(roll 'seed 8\nstart')" != "$die" ]

# A playtest in a project's tests folder needs no DIR.
echo 'start; expect at hall' >tests/here.play
(cd .. && "$CARTWRIGHT" test game/tests/here.play)

# A person takes 4 frames a character, and 20 before each key of a list.
frames() {
    printf 'start; pace %s; measure m { %s }\n' "$1" "$2" >pace.play
    "$CARTWRIGHT" test pace.play | grep -oP '^m: \K\d+'
}
[ "$(frames fast read)" -lt $((14 * 4)) ]
[ "$(frames human read)" -ge $((14 * 4)) ]
[ "$(frames human 'talk hall.clerk; choose 4')" -ge $(((14 + 80) * 4 + 4 * 20)) ]
