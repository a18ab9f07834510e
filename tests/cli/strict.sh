# The rules of --strict that the probe cartridge does not break. A key picks the fault.
cd "$SCRATCH"
mkdir src
printf 'engine: gb\ntitle: Faults\n' >game.yaml
cat >src/main.c <<'END'
#include "gb/lib/all.h"

static uint8_t illegal[] = {0xD3};

int main(void)
{
    for (;;) {
        frame_wait();
        if (joypad_pressed & KEY_A) {
            *BATTERY_RAM = 1;
        } else if (joypad_pressed & KEY_B) {
            ((Hook)(uint16_t)illegal)();
        } else if (joypad_pressed & KEY_UP) {
            ((Hook)0xE000)();
        } else if (joypad_pressed & KEY_DOWN) {
            REGISTER(0xFF46) = 0xC0;
            illegal[0] = 0;
        }
    }
}
END
breaks() {
    printf 'wait 20\npress %s\nwait 5\n' "$1" >fault.play
    if "$CARTWRIGHT" test . fault.play --strict --model dmg >found.txt 2>&1; then echo "passed: $1" && exit 1; fi
    grep -F "$2" found.txt || { cat found.txt && exit 1; }
}
printf 'wait 20\npress left\n' >fine.play
"$CARTWRIGHT" test . fine.play --strict --model dmg
breaks a 'battery RAM while it was disabled'
breaks b 'ran an illegal instruction'
breaks up 'jumped to where no code can be'
breaks down 'memory outside HRAM during OAM DMA'
