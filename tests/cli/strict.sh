# The rules of --strict that the probe cartridge does not break, and hangs that `mash` must find. The playtest picks the
# fault by the number of times that it presses A before B.
. tests/support/failures.sh
cd "$SCRATCH"
mkdir src
printf 'engine: gb\ntitle: Faults\n' >game.yaml
cat >src/main.c <<'END'
#include "gb/lib/all.h"

static uint8_t illegal[] = {0xD3};
static Hook volatile unset;
static volatile uint16_t counter;
static uint8_t fault;

static uint8_t recurse(uint8_t depth)
{
    return recurse(depth + 1) + depth;
}

static void play_wave(void)
{
    NR52 = 0x80, NR30 = 0x80, NR34 = 0x80;
}

static void misbehave(void)
{
    switch (fault) {
    case 1: *BATTERY_RAM = 1; break;
    case 2: ((Hook)(uint16_t)illegal)(); break;
    case 3: ((Hook)0xE000)(); break;
    case 4: REGISTER(0xFF46) = 0xC0; illegal[0] = 0; break;
    case 5: unset(); counter = 0; break;
    case 6: *(uint8_t *)counter = 7; break;
    case 7: recurse(0); break;
    case 8: play_wave(); REGISTER(0xFF30) = 1; break;
    case 9: play_wave(); NR34 = 0x80; break;
    case 10: __asm__("ld de, #0xFF00\n1001$: dec de\nbit 7, d\njr nz, 1001$"); while (counter++ < 9) { misbehave(); } break;
    case 11: while ((STAT & 3) != 3) {} counter = REGISTER(0x9800); break;
    case 12: for (;;) {}
    case 13: __asm__("di"); for (;;) {}
    case 14: frame_submit(); for (;;) {}
    case 15: screen_off(); for (;;) {}
    }
}

int main(void)
{
    for (;;) {
        frame_wait();
        if (joypad_pressed & KEY_B) {
            misbehave();
            fault = 16;
        }
        fault += fault < 16 && joypad_pressed & KEY_A;
    }
}
END
# breaks NUMBER MESSAGE [COMMAND]
breaks() { fails "wait 20; press a $1; press b; ${3:-wait 5}" "$2"; }
breaks 1 'misbehave.* wrote to battery RAM while it was disabled'
breaks 2 '.* ran an illegal instruction'
breaks 3 '.* jumped to where no code can be'
breaks 4 'misbehave.* memory outside HRAM during OAM DMA'
breaks 5 'misbehave.* jumped into empty ROM'
breaks 6 'misbehave.* wrote .07 to ROM at .0000'
breaks 7 '.* ran out of stack' 'wait 30'
breaks 8 'misbehave.* wrote to wave RAM while its channel played'
breaks 9 'misbehave.* triggered the wave channel while it played'
breaks 10 'misbehave.* corrupts OAM on a DMG'
breaks 11 'misbehave.* read VRAM while the LCD was drawing'
for hang in 12 13 14 15; do breaks $hang 'the game froze' 'mash keys 700'; done
run_failing . --strict --model dmg
echo 'wait 20; press b; mash keys 700' >fine.play
"$CARTWRIGHT" test build/game.gb fine.play --strict --model dmg

# Gambatte shows HRAM in a way of its own.
breaks 12 'the game froze' 'mash keys 700'
run_failing build/game.gb
"$CARTWRIGHT" test build/game.gb fine.play
