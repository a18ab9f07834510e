# `cartwright test` on a bare ROM: its report, its pictures and its saves.
cd "$SCRATCH"
cp "$(dirname "$CARTWRIGHT")"/../tests/probe.{gb,sym} .
fails() { local status=0; "$CARTWRIGHT" test probe.gb "${@:2}" >out 2>&1 || status=$?; cat out; [ $status -eq "$1" ]; }

printf 'wait 9\nexpect screen golden/stripes.png\n' >same.play
printf 'wait 9\nhold right 3\nexpect screen golden/stripes.png\n' >moved.play
fails 1 same.play
grep -q -- 'Run with --update' out
"$CARTWRIGHT" test probe.gb same.play --update --model dmg
fails 1 same.play moved.play --model dmg --core mgba
grep -q '^ok    same.play' out
grep -q '^moved.play:3:1: error: expected the screen in .*golden/stripes.dmg.png, but [0-9]* pixels differ' out
grep -q '^1 passed, 1 failed' out
test -s moved.failed.png

printf '\357\273\277wait 9\r\npress start\r\nprint byte saved\r\n' >save.play
"$CARTWRIGHT" test probe.gb save.play save.play --save kept.sav | grep -c '^saved = [01]$' | grep -x 2
[ "$(stat -c %s kept.sav)" -eq 8192 ]
"$CARTWRIGHT" test probe.gb save.play --save kept.sav --core mgba | grep -x 'saved = 2'
head -c 9000 /dev/zero >other.sav
fails 1 save.play --save other.sav
cmp other.sav <(head -c 9000 /dev/zero)

fails 1
grep -q 'there are no playtests' out
fails 2 same.play --core bsnes
fails 2 same.play --core mgba --strict
truncate -s 20000 probe.gb
fails 1 same.play
grep -q 'not a whole Game Boy ROM' out
