# An emulated hour of random keys in each Game Boy game, from random RAM, with resets, under --strict.
# Half is on each model. GAMES='games/starters/rpg' narrows it; FRAMES and SEED change it.
frames=${FRAMES:-215000}
seed=${SEED:-0}
status=0
for game in ${GAMES:-$(dirname games/*/game.yaml games/starters/*/game.yaml)}; do
    [ -e "$game/game.yaml" ] && ! grep -q '^engine: *fmv' "$game/game.yaml" || continue
    copy=$SCRATCH/$(basename "$game")
    cp -rL "$game" "$copy"
    before= after=
    if grep -q '^engine: *rpg' "$game/game.yaml"; then
        # The keys may replace this save, with the power cut at any moment, but must never lose it.
        before="start at $(grep -oP -m 1 '^(start:.*| +)\bat: *\K[\w.-]+' "$game/game.yaml"); read; save 3" after='continue 3'
    fi
    for model in dmg cgb; do
        echo "$game on $model"
        # The second half has no resets, so that it gets further into the game.
        echo "seed $((seed += 1)); $before; mash $((frames / 4)); mash keys $((frames / 4)); $after" >"$copy/soak.play"
        "$CARTWRIGHT" test "$copy" "$copy/soak.play" --model $model --strict || status=1
    done
done
exit $status
