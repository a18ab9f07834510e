# From saving a file to the new build's picture in the window, for `play --watch`.
source tests/support/window.sh
source tests/support/large_games.sh
starter=$PWD/games/starters/rpg
cp -r games/lowtide "$SCRATCH"
cd "$SCRATCH"

cpu_ms() { awk -v tick="$(getconf CLK_TCK)" '{ print ($14 + $15 + $16 + $17) * 1000 / tick }' "/proc/$player/stat"; }

# watch FOLDER PLACE
watch() {
    cd "$SCRATCH/$1"
    open_player --watch --at "$2"
    exec {news}< <(exec tail -n 0 -f --pid="$player" "$SCRATCH/log")
    follower=$!
    sleep 0.5
}

unwatch() {
    kill "$follower"
    close_player
}

# change LABEL COMMAND...: the command gets a number that differs each time.
change() {
    for round in 1 2 3 4 5 6 7; do
        local spent=$(cpu_ms) began=$EPOCHREALTIME line=
        "${@:2}" $round
        until [[ $line == Reloaded* ]]; do read -r -t 30 -u $news line; done
        awk "BEGIN { print ($EPOCHREALTIME - $began) * 1000, $(cpu_ms) - $spent }"
        sleep 0.2
    done >"$SCRATCH/times"
    sort -n "$SCRATCH/times" | awk -v label="$1" '{ ms[NR] = $1; cpu += $2 }
        END { printf "%-56s %4.0f ms median, %4.0f ms worst, %4.0f ms of CPU\n", label, ms[4], ms[7], cpu / NR }'
}
edit_script() { echo "proc take { say \"Take $1\" } on start { call take }" >scripts/take.cws; }
edit_village() { sed -i "$((8 + $1))s/,1,/,2,/g" maps/village.tmx; }
edit_large_map() { sed -i "s/,1,/,2,/$1" m0.tmx; }
edit_sheet() { cp "art/$(if (($1 % 2)); then echo bram; else echo pip; fi).png" art/ada.png; }
edit_painting() { "$(dirname "$CARTWRIGHT")/bench-art" m0.png 320 150 12 40 $((1000 + $1)) indexed; }

"$CARTWRIGHT" new rpg starter >/dev/null
large_game large-200 200
large_game large-255 255
painted_game painted 255

watch starter village.gate
change 'The RPG starter: a script' edit_script
change 'The RPG starter: a map, saved by rename' edit_village
change 'The RPG starter: a picture' edit_sheet
unwatch
watch lowtide "$(sed -n '/^start:/,/at:/s/.*at: *\([a-z_.]*\).*/\1/p' "$SCRATCH/lowtide/game.yaml")"
change 'Low Tide: a script' edit_script
unwatch
for maps in 200 255; do
    watch large-$maps m0
    change "$maps maps, $(cat scripts/* | wc -c | numfmt --to=si)B of scripts: a map" edit_large_map
    unwatch
done
watch painted m0
change '255 pictures whose colours must be reduced: a picture' edit_painting
unwatch
