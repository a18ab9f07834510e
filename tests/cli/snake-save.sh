# Snake asks before its records take the place of another game's save.
cd "$SCRATCH"
"$CARTWRIGHT" new snake game
cp -r game other
sed -i 's/^title:.*/title: Other/' other/game.yaml
"$CARTWRIGHT" test other other/tests/record.play --save other.sav

answer() {
    cp other.sav found.sav
    sed "s/^wait 30\$/wait 30; press a; wait 30; press $1; wait 30/; /^reset/,\$d" \
        game/tests/record.play >answer.play
    echo "reset; wait 60; expect records.best[2] == $2" >>answer.play
    "$CARTWRIGHT" test game answer.play --save found.sav
}
answer b 0
cmp other.sav found.sav
answer select 1
