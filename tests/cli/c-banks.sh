# Plain C that is too large for bank 0, and a small game that needs all of it.
mkdir -p "$SCRATCH"/{large,small}/{src,tests}
cd "$SCRATCH/large"
printf 'engine: gb\ntitle: Large\ndata: { bytes: bytes.bin }\n' >game.yaml
printf 'abc' >bytes.bin
for name in a b c; do
    cat >src/$name.c <<EOF
#include "game.h"
const char ${name}_word[] = "$name!";
static uint8_t twice(uint8_t n) { return n + n; }
static uint8_t pointed_at(void) { return twice('$name' - 'a'); }
uint8_t (*const ${name}_pointer)(void) = pointed_at;
void ${name}_padding(void) { __asm__(".ds 13000"); }
int32_t ${name}_sum(uint8_t depth, int16_t x, int32_t y, const char *word)
{
    return depth ? $(echo $name | tr abc bca)_sum(depth - 1, x, y, ${name}_word) + *word : x + y;
}
void ${name}_count(void) { ticks++; }
_Noreturn void ${name}_stop(void) { for (;;) {} }
EOF
    cat >>src/game.h <<EOF
#include <stdint.h>
extern uint8_t ticks, (*const ${name}_pointer)(void);
int32_t ${name}_sum(uint8_t depth, int16_t x, int32_t y, const char *word);
void ${name}_count(void);
EOF
done
cat >src/shout.s <<'EOF'
        .include "gb/lib/hardware.inc"
        .area _CODE
_seven:: ld a, #VBLANK_LINE - 137
        ret
EOF
cat >src/main.c <<'EOF'
#include "assets.h"
#include "game.h"
#include "gb/lib/frame.h"
uint8_t seven(void);
uint8_t ticks;
static struct { int32_t sums[2]; int8_t low : 3; uint8_t high : 5; bool wrong; } found;
int main(void)
{
    frame_on_vblank(b_count);
    found.low = -2;
    found.high = b_pointer() + c_pointer() + seven();
    found.sums[0] = far_byte(&bytes_data, BYTES_DATA_SIZE - 1);
    frame_wait();
    for (;;) {
        int32_t sum = a_sum(30, -5, -100000, "");
        found.wrong |= found.sums[1] && sum != found.sums[1];
        found.sums[1] = sum;
    }
}
EOF
cat >tests/doors.play <<'EOF'
until ticks == 100
expect found.sums[0] == 99
expect found.sums[1] == -97164
expect found.low == -2
expect found.high == 13
expect found.wrong == 0
EOF
"$CARTWRIGHT" test --strict --model dmg
test "$(grep -c '^0[1-9]:.* [abc]_sum.far$' build/game.sym)" -ge 2

# 26,000 bytes of data fit 32 KiB only with the rest of bank 0.
cd ../small
printf 'engine: gb\ntitle: Small\ndata: { one: one.bin, two: two.bin }\n' >game.yaml
printf '%016000d' 1 >one.bin
printf '%010000d' 2 >two.bin
cat >src/main.c <<'EOF'
#include "assets.h"
uint8_t last[2];
int main(void)
{
    last[0] = far_byte(&one_data, ONE_DATA_SIZE - 1) - '0';
    far_copy(&last[1], &two_data, TWO_DATA_SIZE - 1, 1);
    return 0;
}
EOF
echo 'until last[1] == 50; expect last[0] == 1' >tests/data.play
"$CARTWRIGHT" test --core gambatte
"$CARTWRIGHT" test --core mgba
test "$(stat -c %s build/game.gb)" = 32768
