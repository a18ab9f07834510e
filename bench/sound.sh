# The sound driver on the starter's songs and any in the folder $SONGS, and in the starter, begun where fights are.
bench=$(dirname "$CARTWRIGHT")/bench-sound
find games/starters/rpg ${SONGS:+"$SONGS"} \( -iname '*.mod' -o -iname '*.uge' \) -print0 | sort -z | xargs -0 "$bench"

cp -r games/starters/rpg "$SCRATCH/game"
sed -i 's/at: village.gate/at: cellar.tunnels/; s/win: music\/village.mod/&, game_over: music\/cellar.mod/' "$SCRATCH/game/game.yaml"
"$CARTWRIGHT" build "$SCRATCH/game" -o "$SCRATCH/starter.gb" >/dev/null
"$bench" "$SCRATCH/starter.gb"
