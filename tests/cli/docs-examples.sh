# The examples of the reference pages build with no warning, and their playtests pass. An example is a fragment, so each
# gets a project with just what it names. An example that is not used here fails the test.
. tests/support/pages.sh
root=$PWD starter=$PWD/games/starters/rpg

# project NAME: begins one, with the RPG starter's art and music.
project() {
    echo "== $1"
    mkdir -p "$SCRATCH/$1"/{scripts,tests}
    cd "$SCRATCH/$1"
    cp -r "$starter"/{art,music} .
}
# supply FILE NAME...: a copy of the file under each name.
supply() { for name in "${@:2}"; do install -D -m 644 "$1" "$name"; done; }
# rpg YAML...: game.yaml, from what comes in and these lines.
rpg() { { printf 'engine: rpg\ntitle: Example\n' && cat && printf '%s\n' "$@"; } >game.yaml; }
# cleanly ARGUMENT...
cleanly() {
    "$CARTWRIGHT" "$@" 2>complaints.txt && [ ! -s complaints.txt ] || { cat complaints.txt && return 1; }
}
yard=$root/tests/docs/yard.tmx
song=$starter/music/village.mod

project smallest
supply "$yard" maps/yard.tmx
{ example editors.md schema && example projects.md 'title: Rat Cellar'; } >game.yaml
cleanly build

project maps
supply "$yard" maps/yard.tmx
supply art/tiles.png art/inside.png
supply "$root/tests/docs/town_solid.png" maps/town{,_solid}.png
supply art/ada.png art/ninja.png art/people.png
{ example projects.md 'legend:' && example projects.md 'directions:'; } | rpg 'start: { at: hut }'
cleanly build

project tiled
supply "$yard" maps/village.tmx
example tiled.md 'maps:' | rpg 'start: { at: village }'
cleanly build

project scripts
supply "$yard" maps/yard.tmx
example scripts.md 'on talk yard.elder' >scripts/yard.cws
example saves.md 'on talk inn.bed' >scripts/inn.cws
example hooks.md 'on talk town.banker' >scripts/town.cws
mkdir hooks
example hooks.md 'pay_interest(void)' >hooks/bank.c
example battles.md 'SkillResult siphon' >hooks/siphon.c
example playtests.md 'talk yard.elder' >tests/yard.play
example battles.md 'type: native' | rpg 'start: { at: yard.gate }' 'items: { key: { type: quest } }' \
    'maps: { yard: &yard { file: maps/yard.tmx }, cellar: *yard, inn: *yard, town: *yard }'
cleanly test --update

project battles
supply "$yard" maps/yard.tmx maps/moor.tmx
{
    example battles.md 'rat: {'
    echo '  wolves: { enemies: [rat] }'
    example battles.md 'growth:'
    example battles.md 'type: stun'
    example battles.md 'random: {'
    example battles.md 'heath:' | sed 1d
} | rpg '  yard: { file: maps/yard.tmx }' 'items: { dagger: { type: melee, damage: 2 }, potion: { type: potion, heal: 9 } }'
cleanly build

project sound
supply "$yard" maps/village.tmx
supply "$song" music/{theme,festival}.mod
example sound.md 'on talk village.bell' >scripts/bell.cws
example sound.md 'chime: {' | rpg 'start: { at: village }'
cleanly build

project text
supply "$yard" maps/yard.tmx
supply "$root/assets/font.png" art/font.png art/runes.png
supply "$root/assets/frame.png" art/frame.png
for text in 'frame: art' misaki runes.png; do
    example text.md "$text" | rpg 'start: { at: yard }' 'maps: { yard: { file: maps/yard.tmx } }'
    cleanly build
done

project renamed
supply "$yard" maps/yard.tmx
echo 'on start { if not met_mayor { set met_mayor } }' >scripts/start.cws
example saves.md 'renamed:' | rpg 'start: { at: garden }' 'maps: { garden: { file: maps/yard.tmx, music: music/village.mod } }'
cleanly build

project gb-studio
supply "$root/assets/font.png" assets/fonts/gbs-var.png
supply "$root/assets/frame.png" assets/ui/frame.png
supply "$root/tests/docs/cursor.png" assets/ui/cursor.png
supply art/cat.png assets/sprites/{player,cat}.png
supply art/title.png assets/backgrounds/town.png
supply "$song" assets/music/town.mod
example from-gb-studio.md 'title: Moved In' >game.yaml
cleanly build

project city
follow city.md
cleanly build
cp "$root/games/starters/city/game.yaml" .
example city.md 'start willow' >tests/willow.play
cleanly test

project fmv
mkdir code
ffmpeg -v error -f lavfi -i color=navy:s=64x48:r=2:d=21 drive.mp4
supply "$root/games/starters/snake/art/apple.png" sprites/bird.png
example fmv-code.md 'bird_class' >code/bird.c
follow fmv.md
example fmv-chapters.md '<chapter>' >chapters/level2.xml
second='<timeline><timestart second="1"/><timeend second="2"/></timeline>'
echo "<chapter>$second<events>$(example fmv-code.md 'type="bird"')</events></chapter>" >chapters/bridge.xml
cleanly build

cd "$DOCS"
for page in *.md; do
    blocks "$page" | awk -v page="$page" '$3 ~ /^(yaml|cws|play|xml)$/ && !$4 { print page ":" $1 }'
done >"$SCRATCH/examples"
if grep -vxFf "$SCRATCH/shown" "$SCRATCH/examples"; then
    echo "Those examples in docs/ are not tested. Give each a project in $0."
    exit 1
fi
