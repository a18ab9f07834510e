# Low Tide's length, for a player who knows the way, and its bosses at the levels where the shortest way meets them.
cp -rL games/lowtide "$SCRATCH/game"
cd "$SCRATCH/game"
for play in tests/kindness.play tests/truth.play; do
    sed -i 's/^skills on$/&; pace human/' $play
    "$CARTWRIGHT" test . $play --model dmg |
        awk '/^ok/ { frames = substr($3, 2); printf "%s: %d frames, %.0f minutes\n", $2, frames, frames / 3584 }'
done
grep -v '^#' tests/bosses.txt | while read -r boss options; do
    for skills in '' --skills; do
        "$CARTWRIGHT" simulate $boss $options $skills |
            awk -v name="$boss ${skills:-attacking}" '/^Won/ { won = $2 } /^Rounds/ { print name ": " won " in " $2 " rounds" }'
    done
done
