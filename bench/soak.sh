# An emulated hour of random keys in each game, from random RAM, with resets, under --strict.
# Half is on each model, but for the city. GAMES='games/starters/rpg' narrows it; FRAMES and SEED change it.
frames=${FRAMES:-215000}
seed=${SEED:-0}
# A game may be stuck though it shows frames, so each stretch of keys ends with a sign of life.
stretch=2500
stretches=$(((frames / 4 + stretch - 1) / stretch))
status=0
for game in ${GAMES:-$(dirname games/*/game.yaml games/starters/*/game.yaml)}; do
    before= alive= after= models='dmg cgb'
    # The keys may replace a save, with the power cut at any moment, but must never lose it.
    case $(grep -oP '^engine: *\K\w+' "$game/game.yaml") in
    fmv) continue ;;
    rpg)
        before="start at $(grep -oP -m 1 '^(start:.*| +)\bat: *\K[\w.-]+' "$game/game.yaml"); read; save 3"
        alive=read after='continue 3'
        ;;
    city) before='start random 1; save 15' after='continue 15' models='cgb cgb' ;;
    esac
    runs=()
    for model in $models; do
        copy=$SCRATCH/$(basename "$game")-$model-$seed
        cp -rL "$game" "$copy"
        # The second half has no resets, so that it gets further into the game.
        printf '%s\n' "seed $((seed += 1)); $before" "repeat $stretches { mash $stretch; $alive; $after }" \
            "repeat $stretches { mash keys $stretch; $alive }" "$after" >"$copy/soak.play"
        "$CARTWRIGHT" test "$copy" "$copy/soak.play" --model $model --strict &
        runs+=($!)
    done
    for run in "${runs[@]}"; do wait "$run" || status=1; done
done
[ -n "${GAMES:-}" ] || bash -euo pipefail bench/fmv-keys.sh || status=1
exit $status
