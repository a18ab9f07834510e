# The sample game has no softlock, and its second boss falls to skills but not to plain attacks.
cp -r games/lowtide "$SCRATCH/game"
cd "$SCRATCH/game"
"$CARTWRIGHT" check >check.txt 2>warnings.txt
grep 'It has no softlock' check.txt
test ! -s warnings.txt

# wins LOW HIGH OPTION...
wins() {
    low=$1 high=$2
    shift 2
    "$CARTWRIGHT" simulate purser --party dot,clamber,glim --level 5 --items oilskin,whelk,jumper,chips,chips \
        --runs 300 "$@" | awk -v low="$low" -v high="$high" '/^Won/ { won = $2 + 0; print } END { exit !(NR && won >= low && won <= high) }'
}
wins 0 10
wins 75 100 --skills
