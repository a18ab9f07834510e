; A cartridge for testing the emulator host and playtests. It does without the Game Boy library, so that it can
; break the hardware's rules. The screen is stripes of the four shades, or of four colours.
;
;   right    scrolls a pixel a frame          a        plays A4, until left stops it
;   start    adds one to battery RAM's first byte, and shows that in `saved`
;   select   spends about 16,000 cycles a frame in `spin`
;   b+up     writes to VRAM while drawing     b+down   switches the LCD off while drawing
;   b+left   leaves battery RAM enabled       b+right  writes to OAM during its scan
;   b+a      writes a palette while drawing   b+select freezes

        P1 = 0x00
        IF = 0x0F
        NR21 = 0x16
        NR22 = 0x17
        NR23 = 0x18
        NR24 = 0x19
        NR50 = 0x24
        NR51 = 0x25
        NR52 = 0x26
        LCDC = 0x40
        STAT = 0x41
        SCX = 0x43
        LY = 0x44
        BGP = 0x47
        BCPS = 0x68
        BCPD = 0x69
        IE = 0xFF
        RAMG = 0x0000

        .area RAM (ABS)
        .org 0xC000
frame_count:: .ds 2
keys::  .ds 1
saved:: .ds 1
presses:: .ds 1
model:: .ds 1
untouched:: .ds 4
        .org 0xFF90
in_hram:: .ds 1

        .area ROM (ABS)
        .org 0x40
        reti
        .org 0x100
        nop
        jp main
        .org 0x150
random_fixed_seed:: .dw 0
minus_two:: .dw -2
colours: .dw 0x7FFF, 0x001F, 0x0200, 0x5555

main::  ld sp, #0xE000
        ld (model), a
1$:     ldh a, (LY)
        cp #144
        jr nz, 1$
        xor a
        ldh (LCDC), a
        ldh (NR52), a
        ld hl, #frame_count
        ld (hl+), a
        ld (hl+), a
        ld (hl+), a
        ld (hl+), a
        ld (hl+), a
        ld hl, #0x9800
2$:     ld (hl+), a
        bit 2, h
        jr z, 2$
        ld hl, #0x8000
3$:     ld a, #0x33
        ld (hl+), a
        ld a, #0x0F
        ld (hl+), a
        bit 4, l
        jr z, 3$
        ld a, #0x80
        ldh (NR52), a
        ldh (NR21), a
        ldh (BCPS), a
        ld hl, #colours
        ld b, #8
4$:     ld a, (hl+)
        ldh (BCPD), a
        dec b
        jr nz, 4$
        ld a, #0x77
        ldh (NR50), a
        ldh (NR51), a
        ldh (in_hram), a
        ld a, #0xE4
        ldh (BGP), a
        ld a, #0x91
        ldh (LCDC), a
        xor a
        ldh (IF), a
        inc a
        ldh (IE), a
        ei
5$:     halt
        ld hl, #frame_count
        inc (hl)
        jr nz, 6$
        inc hl
        inc (hl)
6$:     call play
        jr 5$

; Out: B = keys that are down, as Start Select B A Down Up Left Right; C = those that are new. Clobbers A.
read_keys::
        ld a, #0x20
        ldh (P1), a
        ldh a, (P1)
        and #0x0F
        ld b, a
        ld a, #0x10
        ldh (P1), a
        ldh a, (P1)
        and #0x0F
        swap a
        or b
        cpl
        ld b, a
        ld a, (keys)
        cpl
        and b
        ld c, a
        ld a, b
        ld (keys), a
        ret

; One frame. Clobbers everything.
play::  call read_keys
        bit 5, b
        jr nz, misbehave
        bit 0, b
        jr z, 1$
        ld hl, #0xFF00 + SCX
        inc (hl)
1$:     bit 1, b
        jr z, 2$
        xor a
        ldh (NR22), a
2$:     bit 4, c
        jr z, 3$
        ld hl, #presses
        inc (hl)
        ld a, #0xF0
        ldh (NR22), a
        ld a, #<1750
        ldh (NR23), a
        ld a, #0x80 + >1750
        ldh (NR24), a
3$:     bit 7, c
        jr z, 4$
        ld a, #0x0A
        ld (RAMG), a
        ld hl, #0xA000
        inc (hl)
        ld a, (hl)
        ld (saved), a
        xor a
        ld (RAMG), a
4$:     bit 6, b
        call nz, spin
        ret

; Takes 12 + 572 * 28 - 4 + 16 = 16,040 cycles. Clobbers A and DE.
spin::  ld de, #572
1$:     dec de
        ld a, d
        or e
        jr nz, 1$
        ret

; In: B = keys. Clobbers everything.
misbehave::
        bit 6, b
        jr nz, misbehave
        ld a, #0x0A
        bit 1, b
        jr z, 1$
        ld (RAMG), a
1$:     ld c, #2
        ld hl, #0xFE00
        bit 0, b
        jr nz, 2$
        inc c
        ld hl, #0x9F00
        bit 2, b
        jr nz, 2$
        ld hl, #0xFF00 + LCDC
        bit 3, b
        jr nz, 2$
        ld hl, #0xFF00 + BCPD
        bit 4, b
        ret z
2$:     ldh a, (STAT)
        and #3
        cp c
        jr nz, 2$
        ld (hl), #0x11
        ret
