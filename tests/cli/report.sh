# `build --report`, and the header for each `hardware`.
cd "$SCRATCH"
"$CARTWRIGHT" new rpg game >/dev/null
"$CARTWRIGHT" build game --report >report.txt
grep -E '^ROM: [0-9]+ KiB' report.txt
grep -E '^RAM: [0-9]+ bytes' report.txt
for map in village shop cellar; do
    grep -E "^  $map: DMG [0-9]+ tiles.* CGB .* palettes" report.txt
    ls game/build/game-report/$map.{dmg,cgb,palettes,tiles}.png
done

flag() { od -An -tx1 -j 0x143 -N 1 game/build/game.gb; }
[ "$(flag)" = ' 80' ]
echo 'hardware: dmg' >>game/game.yaml
printf 'start\nread\nexpect byte is_cgb == 0\ntalk village.elder\n' >grey.play
"$CARTWRIGHT" test game grey.play --model cgb
[ "$(flag)" = ' 00' ]
