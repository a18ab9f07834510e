# Scripts and hooks, where a test has to change the project as it goes.
game="$SCRATCH/moja gra \$żółć"
cp -rL tests/games/scripts "$game"
cd "$game"
rm -rf build tests/*.play

# A playtest that meets an endless loop names its line.
printf 'start\ntalk hall.ending\nchoose 3\n' >tests/spin.play
if "$CARTWRIGHT" test 2>found.txt; then exit 1; fi
grep -q "endless loop.*hall.cws:$(grep -n Spin scripts/hall.cws | cut -d: -f1) " found.txt
rm tests/spin.play

# An object is made again when a header changes, and only then.
made() { stat -c %i build/objects/hooks_wealth.rel; }
before=$(made)
"$CARTWRIGHT" build
[ "$(made)" = "$before" ]
echo 'bool is_poor(void);' >>hooks/wealth.h
"$CARTWRIGHT" build
[ "$(made)" != "$before" ]

# One handler that runs through several banks, and maps that pass the hero to and fro 20 times.
{
    echo 'on start { let total = 0'
    seq 3000 | sed 's/.*/if total < & { let total = total + 1 }/'
    echo 'go cellar }'
    echo 'on enter cellar if total < 3010 { let total = total + 1  go hall }'
    echo 'on enter hall if total < 3011 { go cellar }'
} >scripts/long.cws
printf 'start\nread\nexpect total == 3010 and at cellar\n' >tests/long.play
"$CARTWRIGHT" test
