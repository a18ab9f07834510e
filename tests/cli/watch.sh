# `cartwright play --watch` keeps the game going through edits, good and bad.
source tests/support/window.sh
cp -r tests/games/walks "$SCRATCH/my game"
cd "$SCRATCH/my game"
mkdir -p build ../art
mv blob.png ../art
sed -i 's|blob.png|../art/blob.png|' game.yaml
printf 'items:\n  key: { type: quest }\n' >>game.yaml
echo 'on talk hall.clerk if not met { set met  let visits = 7  give gold 5  give key }' >scripts/first.cws
printf 'start\nread\nsave\n' >save.play
"$CARTWRIGHT" test save.play --save build/game.sav
cp build/game.sav ../real.sav

# Whether F1 prints this line now.
shows() { inspect && tac ../log | sed '/^Frame/q' | grep -q -- "$1"; }

open_player --watch --at hall.coin
xdotool keydown Down
eventually shows 'hero is at hall (10,2)'
xdotool keyup Down
pass_frames 20
xdotool key x
eventually shows 'Running .*walks.cws:9'
close=0
until shows 'No script is running'; do xdotool key x; pass_frames 10; [ $((close += 1)) -lt 200 ]; done

echo 'on talk hall.clerk { give gould 1 }' >scripts/bad.cws
eventually logged 'bad.cws:1:.*error'
eventually xdotool search --name 'build failed'
shows '^visits = 7'
rm scripts/bad.cws
eventually logged 'good again'

# Saved by renaming, with new names that renumber the flags, the variables and the items.
sed -i 's/^  key:/  bell: { type: quest }\n&/' game.yaml
eventually logged '^Reloaded'
mkdir scripts/a
echo 'on talk hall.clerk if not asked and has key and not has bell { set asked  let purse = purse + gold }' >../new.cws
mv ../new.cws scripts/a/new.cws
eventually logged '^Reloaded' 2
shows 'hero is at hall (10,2)'
shows '^met is set'
shows '^visits = 7'
xdotool key x
eventually shows '^purse = 5'

# A picture outside the project. The talk that it interrupts is taken back whole.
cp "$(dirname "$CARTWRIGHT")/kit/assets/art/hero.png" ../art/blob.png
eventually logged '^Reloaded' 3
shows 'No script is running'
shows '^purse = 0'

close_player
cmp build/game.sav ../real.sav

# A recording that begins at a place replays exactly, among actors who wander.
open_player --record tests/again.play --at ring.far --core mgba
xdotool keydown Tab keydown Right
pass_frames 200
xdotool keyup Right keyup Tab
close_player
"$CARTWRIGHT" test tests/again.play --core mgba
cmp build/game.sav ../real.sav
