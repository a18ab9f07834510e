# An RPG's playtest that cannot go on says why, and never hangs.
. tests/support/failures.sh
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
fails 'start; talk hall.lever' 'an endless loop: the script at .*scripts/faults.cws:2 does not end'
fails 'start; talk hall.coin' 'expected the game to take keys .* the script at .*scripts/faults.cws:5 does not end'
fails 'start; walk to hall.vault' 'expected to reach hall.vault, but there is no way there; the hero is at hall 1,1'
fails 'start; walk to 14,0' 'expected to reach 14,0, but the map has 14x7 cells'
fails 'start; expect text "Welcome"' 'expected the text "Welcome", but found ".*Mind the trap."'
fails 'start; expect text "Mind"; expect text "Mind"' 'expected the text "Mind", but found "the trap."'
fails 'start; expect gold > 0 or at ring' 'expected gold > 0 or at ring, but gold is 0, and the hero is at hall.mat'
fails 'start; choose 1' 'expected a choice, but the hero is free to move'
fails 'start; talk hall.clerk; choose 5' 'expected 5 entries or more to choose from, but there are 4'
fails 'start; talk hall.clerk; walk to hall.mat' 'expected to walk to hall.mat, but the game is offering a choice'
fails 'start; talk hall.clerk; choose 3; expect win' 'expected the game to be won, but it is lost'
fails 'start; talk hall.clerk; choose 2; expect game over' 'expected the game to be lost, but it is won'
fails 'start; expect win' 'expected the game to be won, but the hero is free to move'
fails 'start; expect no text "trap"' 'expected no text "trap", but it was shown'
fails 'start; fight' 'expected a battle, but the hero is free to move'
fails 'continue' 'expected a game to continue, but there is no save'
fails 'start; read; save 2; continue 1' 'expected a game to continue, but slot 1 has none'
fails 'start; type "Ann"' 'expected the game to ask for a name'
fails 'start; measure m { read }; expect measured dropped > 0' 'expected measured dropped > 0, but it is 0'
fails 'start; measure m { read }; expect measured peak < 1' 'expected measured peak < 1'
run_failing .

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
