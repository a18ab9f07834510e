# The sample game has no softlock, and each boss falls to skills but not to plain attacks.
cp -r games/lowtide "$SCRATCH/game"
cd "$SCRATCH/game"
"$CARTWRIGHT" check >check.txt 2>warnings.txt
grep 'It has no softlock' check.txt
test ! -s warnings.txt

# wins LOW HIGH BOSS OPTION...
wins() {
    low=$1 high=$2
    shift 2
    "$CARTWRIGHT" simulate --runs 200 "$@" |
        awk -v low="$low" -v high="$high" '/^Won/ { won = $2 + 0; print } END { exit !(won != "" && won >= low && won <= high) }'
}
grep -v '^#' tests/bosses.txt >bosses.txt
test "$(wc -l <bosses.txt)" = 3
while read -r boss; do
    wins 0 6 $boss
    wins 75 100 $boss --skills
done <bosses.txt
