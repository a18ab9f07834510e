; The keys (joypad.h).
        .module joypad
        .include "gb/lib/hardware.inc"

FIRST_REPEAT = 16
NEXT_REPEAT = 4

        .area   _DATA
down:   .ds     1
went_down:                      ; since the last latch
        .ds     1
_joypad_held::
        .ds     1
_joypad_pressed::
        .ds     1
_joypad_repeated::
        .ds     1
until_repeat:
        .ds     1

        .area   _CODE

; Called in every VBlank. The lines take a few reads to settle. Clobbers A, BC, HL.
joypad_sample::
        ld      c, #<P1
        ld      a, #0x20
        ldh     (c), a
        .rept   3
        ldh     a, (c)
        .endm
        and     a, #0x0F
        ld      b, a
        ld      a, #0x10
        ldh     (c), a
        .rept   8
        ldh     a, (c)
        .endm
        and     a, #0x0F
        swap    a
        or      a, b
        cpl
        ld      b, a
        ld      a, #0x30
        ldh     (c), a
        ld      hl, #down
        ld      a, (hl)
        ld      (hl), b
        inc     hl
        cpl
        and     a, b
        or      a, (hl)
        ld      (hl), a
        ret

; Hands the keys to the game. Call it with interrupts off. Clobbers A, BC, HL.
joypad_latch::
        ld      hl, #down
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        xor     a, a
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl+), a
        and     a, #0x0F
        jr      z, 1$
        ld      (hl), #FIRST_REPEAT
        ret
1$:     dec     (hl)
        ret     nz
        ld      a, #NEXT_REPEAT
        ld      (hl-), a
        ld      a, b
        and     a, #0x0F
        or      a, c
        ld      (hl), a
        ret
