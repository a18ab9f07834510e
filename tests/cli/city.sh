# A new city project, as its author would first use it.
cd "$SCRATCH"
"$CARTWRIGHT" new city town >/dev/null
cd town

"$CARTWRIGHT" simulate . willow --months 24 --picture willow.png >table.txt
grep -q '^1952-01  *24 ' table.txt
[ "$(wc -l <table.txt)" -eq 26 ]
[ -s willow.png ]

"$CARTWRIGHT" simulate gull --months 3 --json >gull.json
[ "$(grep -c '"population"' gull.json)" -eq 4 ]
grep -q '"scenario": "gull"' gull.json

if "$CARTWRIGHT" simulate . wilow 2>error.txt; then exit 1; fi
grep -q "Did you mean 'willow'" error.txt

# The author's own upkeep reaches the rules, and their own art the ROM.
"$CARTWRIGHT" build -o before.gb >/dev/null
sed -i '/^sprites:/d' game.yaml
"$CARTWRIGHT" build -o same.gb >/dev/null
cmp before.gb same.gb
cp art/sprites.png art/small.png
sed -i 's|^tiles: art/tiles|tiles: art/small|' game.yaml
if "$CARTWRIGHT" build 2>error.txt; then exit 1; fi
grep -q 'the picture is 128x16, not 256x128' error.txt
sed -i '/^tiles:/d' game.yaml
printf 'buildings:\n  school: { upkeep: 10000 }\n' >>game.yaml
"$CARTWRIGHT" simulate . willow | grep -q bankrupt

sed -i 's/goal: 1000/goal: 100/' game.yaml
"$CARTWRIGHT" build 2>&1 | grep 'The map already houses 156 people' >/dev/null

# A building that has lost a corner in Tiled.
sed -i '0,/,289,/s//,65,/' maps/gull.tmx
if "$CARTWRIGHT" build 2>error.txt; then exit 1; fi
grep -q 'a building (park) is not whole' error.txt
