# The time and memory of `cartwright check`, its build included. bench/check.c says what the games are like.
make_game=$(dirname "$CARTWRIGHT")/bench-check
sheet=$PWD/assets/art/hero.png
games=$PWD/games
scripts/install-packages time
cd "$SCRATCH"

measure() {
    /usr/bin/time -f '%U %S %M' -o time.txt "$CARTWRIGHT" check "$2" >report.txt 2>/dev/null || true
    tail -n 1 time.txt | awk -v label="$1" -v said="$(head -n 2 report.txt | tr '\n' ' ')" \
        '{ printf "%-36s %6.2f s %4.0f MB   %s\n", label, $1 + $2, $3 / 1024, said }'
}

generated() {
    "$make_game" "$1-$2-$3" "$1" "$2" "$3" "$sheet"
    measure "$1, $2 maps, $3 quests" "$1-$2-$3"
}

for game in "$games"/starters/rpg "$games"/*/; do
    if grep -qs '^engine: rpg' "$game/game.yaml"; then
        measure "$(basename "$game")" "$game"
    fi
done
for kind in plain beggar toll blocks timer night flags all half gate proc items xp battles tiles purchase \
    missable either guilds fares fickle spendthrift pawn chute arcade karma deadline ammo vigil; do
    generated "$kind" 50 40
done
for kind in plain beggar all fickle spendthrift; do
    generated "$kind" 255 400
done
