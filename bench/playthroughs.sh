# Dropped frames on a DMG in the playthroughs of the RPGs, apart from the lines that save or load.
for game in games/starters/rpg games/lowtide; do
    cp -rL $game "$SCRATCH"
    for play in "$SCRATCH/$(basename $game)"/tests/*.play; do
        sed -i -E '/^(#|$|seed|start|continue)/! { /(^|; )save/! s/.*/measure line { &\n}/ }' "$play"
        "$CARTWRIGHT" test "$SCRATCH/$(basename $game)" "$play" --model dmg |
            awk -v name="$game $(basename "$play")" '/^line:/ { frames += $2; dropped += $4 }
                END { print name ": " frames " frames, " dropped " dropped" }'
    done
done
