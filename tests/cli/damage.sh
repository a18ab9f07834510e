# A build that is killed, or finds the disk full, leaves the last good output whole. `new` overwrites nothing.
cp -rL tests/ordinary/rpg "$SCRATCH/game"
cd "$SCRATCH"

"$CARTWRIGHT" build game
cp -r game/build old
echo 'on start { say "Version 2." }' >game/scripts/b.cws
"$CARTWRIGHT" build game -o new/game.gb
if cmp -s old/game.gb new/game.gb; then exit 1; fi

echo "A full disk"
if (ulimit -f 64 && "$CARTWRIGHT" build game) 2>found.txt; then exit 1; fi
grep "cannot write 'game/build/game.gb'" found.txt
diff -r old game/build

echo "The ROM is not replaced if its symbols cannot be"
mkdir game/build/.game.sym.part
if "$CARTWRIGHT" build game; then exit 1; fi
rmdir game/build/.game.sym.part
diff -r old game/build

# Each build is stopped as soon as it begins to write.
for signal in TERM KILL; do
    echo "Stopped by $signal"
    for _ in $(seq "${ROUNDS:-2}"); do
        cp old/* game/build
        rm -f game/build/.*.part
        "$CARTWRIGHT" build game >/dev/null &
        while [ ! -e game/build/.game.gb.part ] && kill -0 $! 2>/dev/null; do :; done
        kill -$signal $! 2>/dev/null || true
        wait $! || true
        cmp -s game/build/game.gb old/game.gb || cmp game/build/game.gb new/game.gb
        [ $signal = KILL ] || diff -r old game/build >/dev/null || diff -r new game/build
    done
done

echo "The next builds clear up after a killed one, even two at once"
echo unfinished | tee game/build/.game.{gb,sym}.part
"$CARTWRIGHT" build game &
"$CARTWRIGHT" build game
wait $!
diff -r new game/build

echo "An output that names an input"
cp -r game sources
for command in "build game -o game/game.yaml" "build game -o ./game/scripts/b.cws" \
    "convert image game/art/cat.png -o game/art/cat.png" "convert map game/maps/on.tmx -o game/art/tiles.png"; do
    if "$CARTWRIGHT" $command 2>found.txt; then exit 1; fi
    grep 'is an input' found.txt
done
diff -r sources game
if "$CARTWRIGHT" build game -o game.sfc; then exit 1; fi
if "$CARTWRIGHT" schema rpg >/dev/full; then exit 1; fi

echo "new"
mkdir -p taken linked elsewhere
echo mine | tee taken/game.yaml elsewhere/tiles.png
ln -s ../elsewhere linked/art
for folder in taken linked; do
    if "$CARTWRIGHT" new rpg $folder; then exit 1; fi
done
[ "$(cat taken/* elsewhere/*)" = $'mine\nmine' ]
if (ulimit -f 4 && "$CARTWRIGHT" new rpg half); then exit 1; fi
"$CARTWRIGHT" new rpg half
