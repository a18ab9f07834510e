# The game of docs/c-games.md, from the page's own code.
. tests/support/pages.sh
mkdir -p "$SCRATCH/game/art"
cp games/starters/snake/art/apple.png "$SCRATCH/game/art"
cp games/starters/snake/art/tail.png "$SCRATCH/game/art/basket.png"
cd "$SCRATCH/game"
follow c-games.md
"$CARTWRIGHT" test --strict --model dmg

# Only what has changed is compiled again.
echo 'int other;' >src/other.c
touch -d yesterday build/objects/src_main.rel
"$CARTWRIGHT" build
test -z "$(find build/objects/src_main.rel -mmin -60)"
sed -i 's|^sprites:|&\n  pear: art/apple.png|' game.yaml
"$CARTWRIGHT" build -o kept.gb
test -z "$(find build/objects/src_main.rel -mmin -60)"
mv build/objects kept
"$CARTWRIGHT" build
cmp kept.gb build/game.gb
touch -d yesterday build/objects/src_main.rel
sed -i 's/GROUND = 104/GROUND = 100/' src/main.c
"$CARTWRIGHT" build
test -n "$(find build/objects/src_main.rel -mmin -60)"
sed -i 's/^  basket:/  hamper:/' game.yaml
if "$CARTWRIGHT" build 2>said.txt; then exit 1; fi
grep 'src/main.c:.*basket_sprite' said.txt
sed -i 's/^  hamper:/  basket:/' game.yaml

# Of the library, only what is used is linked.
grep -q ' sound_play$' build/game.sym
test -z "$(grep ' map_scroll$\| save_open$' build/game.sym)"
