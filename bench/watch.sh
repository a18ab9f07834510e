# From saving a file to the new build's picture in the window, for `play --watch` on the starter.
source tests/support/window.sh
"$CARTWRIGHT" new rpg "$SCRATCH/game" >/dev/null
cd "$SCRATCH/game"

cpu_ms() { awk -v tick="$(getconf CLK_TCK)" '{ print ($14 + $15 + $16 + $17) * 1000 / tick }' "/proc/$player/stat"; }

# change LABEL COMMAND...: the command gets a number that differs each time.
reloads=0
change() {
    for round in 1 2 3 4 5 6 7; do
        local spent=$(cpu_ms) began=$EPOCHREALTIME since=$SECONDS
        "${@:2}" $round
        reloads=$((reloads + 1))
        until logged '^Reloaded' $reloads; do
            [ $((SECONDS - since)) -lt 30 ]
            sleep 0.005
        done
        awk "BEGIN { print ($EPOCHREALTIME - $began) * 1000, $(cpu_ms) - $spent }"
        sleep 0.2
    done >../times
    sort -n ../times | awk -v label="$1" '{ ms[NR] = $1; cpu += $2 }
        END { printf "%-36s %4.0f ms median, %4.0f ms worst, %4.0f ms of CPU\n", label, ms[4], ms[7], cpu / NR }'
}
edit_script() { echo "on start { say \"Take $1\" }" >scripts/take.cws; }
edit_map() { sed -i "$((8 + $1))s/,$from,/,$to,/g" maps/village.tmx; }
edit_picture() { cp "art/$(if (($1 % 2)); then echo bram; else echo pip; fi).png" art/ada.png; }

open_player --watch --at village.gate
change 'starter: a script' edit_script
from=1 to=2 change 'starter: a map, saved by rename' edit_map
change 'starter: a picture' edit_picture
close_player

for n in $(seq 50); do
    sed "$((8 + n % 14))s/,1,/,3,/$((1 + n / 14))" maps/village.tmx >"maps/copy$n.tmx"
    sed -i "/^maps:/a\\  copy$n: { file: maps/copy$n.tmx }" game.yaml
    echo "on talk copy$n.well {"
    seq -f "say \"Line %g of well $n goes on for about as long as most lines do in a game like this one.\"" 50
    echo "}"
done >scripts/wells.cws
reloads=0
open_player --watch --at village.gate
change '53 maps, 230 KB of text: a script' edit_script
from=2 to=1 change '53 maps, 230 KB of text: a map' edit_map
close_player
