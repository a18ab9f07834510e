# Games in C: Snake's step, the torch's share of the CPU, and what a rebuild adds to SDCC's own time.
cd "$SCRATCH"
for name in gb snake torch; do "$CARTWRIGHT" new $name $name >/dev/null; done
"$(dirname "$CARTWRIGHT")/bench-cgames" snake
printf 'wait 60\npress start\nuntil state == 2\nmeasure playing { wait 100 }\n' >snake.play
"$CARTWRIGHT" test snake snake.play --model dmg --core stepper | sed -n 's/^\(.*cpu\)/snake, dmg, \1/p'

printf 'wait 30\nmeasure standing { wait 120 }\nmeasure walking { hold left 208; hold right 208 }\n' >torch.play
printf 'press start\nwait 200\nmeasure sprite_priority { wait 120 }\n' >>torch.play
"$CARTWRIGHT" test torch torch.play --model dmg --core stepper | sed -n 's/^\(.*cpu\)/torch, dmg, \1/p'

# CPU seconds, the least of five runs. The first argument is run before each.
seconds() {
    local TIMEFORMAT='%U %S'
    for run in 1 2 3 4 5; do
        $1
        { time "${@:2}" >/dev/null 2>&1; } 2>&1
    done | awk '{ print $1 + $2 }' | sort -n | head -1
}
edit() { echo "const unsigned char edit_$run = 1;" >>snake/src/round.c; }
clean() { rm -rf snake/build; }
show() { printf '%-44s %5.2f s\n' "$1" "$(seconds "${@:2}")"; }
show 'snake, first build' clean "$CARTWRIGHT" build snake
show 'snake, nothing changed' true "$CARTWRIGHT" build snake
show 'snake, round.c changed' edit "$CARTWRIGHT" build snake
add_asset() { sed -i "s|^sprites:|&\\n  extra_$run: art/apple.png|" ${1:-snake}/game.yaml; }
show 'snake, a sprite added' add_asset "$CARTWRIGHT" build snake
show 'SDCC alone on round.c' true sdcc -msm83 --std-c11 --opt-code-speed -Isnake/build \
    -I"$(dirname "$CARTWRIGHT")/kit/include" -c snake/src/round.c -o round.rel

# Ten times the files.
"$CARTWRIGHT" new snake large >/dev/null
for file in $(seq 45); do
    printf '#include "assets.h"\n#include "gb/lib/all.h"\n' >large/src/part$file.c
    for each in 1 2 3 4; do
        echo "void draw_${file}_$each(uint8_t n) { while (n--) sprite_show(&apple_sprite, 0, n + $file, n * $each); }"
    done >>large/src/part$file.c
done
"$CARTWRIGHT" build large >/dev/null
show '50 files, nothing changed' true "$CARTWRIGHT" build large
show '50 files, a sprite added' 'add_asset large' "$CARTWRIGHT" build large
