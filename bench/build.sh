# The time and memory of `cartwright build`. The rows for real maps need $INPUTS, as in world.sh.
inputs=$(realpath -m "${INPUTS:-../shared/inputs}")
starter=$PWD/games/starters/rpg
world=$(dirname "$CARTWRIGHT")/bench-world
lowtide=$PWD/games/lowtide
source tests/support/large_games.sh
scripts/install-packages time
cd "$SCRATCH"

# build LABEL FOLDER [OPTION]: the least of several runs, since other load only ever adds.
build() {
    hyperfine -N --runs 3 --export-csv times.csv "'$CARTWRIGHT' build '$2' -o game.gb ${3:-}" >/dev/null 2>&1
    /usr/bin/time -f %M -o memory.txt "$CARTWRIGHT" build "$2" -o game.gb "${@:3}" >/dev/null 2>&1
    awk -F, -v label="$1" -v kb="$(cat memory.txt)" 'NR == 2 { printf "%-48s %6.0f ms, %6.0f ms of CPU %5.0f MB\n",
        label, $(NF - 1) * 1000, ($(NF - 3) + $(NF - 2)) * 1000, kb / 1024 }' times.csv
}

one_map() {
    mkdir -p one
    printf 'engine: rpg\ntitle: One\nstart: { at: m }\nmaps: { m: { file: "%s" } }\n' "$2" >one/game.yaml
    build "$1" one
}

build 'The RPG starter' "$starter"
build 'Low Tide' "$lowtide"
for maps in 50 100 200; do
    large_game "large-$maps" $maps
    build "$maps maps, $(cat large-$maps/scripts/* | wc -c | numfmt --to=si)B of scripts" "large-$maps"
done
build 'The same with --report' large-200 --report
painted_game painted 50
build '50 pictures whose colours must be reduced' painted
"$world" mosaic small.png 100 100 5 5
"$world" mosaic large.png 316 316 5 5
one_map '800x800 pixels, 2,000 tiles' "$PWD/small.png"
one_map 'Ten times the area and the tiles' "$PWD/large.png"
[ -d "$inputs" ] || exit 0
for file in tiled/examples/{orthogonal-outside,desert}.tmx tiled/tileson/test-maps/simple_map.tmx png/armm1998/bigmap.png \
    png/gb-studio/backgrounds/sample_town.png; do
    one_map "$(basename $file)" "$inputs/$file"
done
