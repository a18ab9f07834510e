; Hands the palettes that palette.c has worked out to the hardware.
        .module palette_commit
        .include "gb/lib/hardware.inc"

AUTO_INCREMENT = 0x80

        .area   _CODE

; In VBlank, or with the LCD off. Clobbers A, BC, HL.
palette_commit::
        ld      hl, #_palette_shown
        ld      a, (hl+)
        ldh     (top_bgp), a
        ld      a, (hl+)
        ldh     (OBP0), a
        ld      a, (hl+)
        ldh     (OBP1), a
        ld      a, (hl+)
        ldh     (low_bgp), a
        ld      a, (hl)
        or      a, a
        ret     z
        xor     a, a
        ld      (hl+), a
        ld      c, #<BCPS
        call    1$
        inc     c
1$:     ld      a, #AUTO_INCREMENT
        ldh     (c), a
        inc     c
        ld      b, #16
2$:     .rept   4
        ld      a, (hl+)
        ldh     (c), a
        .endm
        dec     b
        jr      nz, 2$
        ret
