; Hands the palettes that palette.c has worked out to the hardware.
        .module palette_commit
        .include "gb/lib/hardware.inc"

AUTO_INCREMENT = 0x80
; Among the colours of palette_shown, in bytes.
COLORS = 5
WINDOW_COLORS = 7 * 8
EIGHTH_COLORS = 16 * 8

        .area   _HRAM
; Whether the frame that shows has an eighth palette above the split.
palette_is_shared::
        .ds     1

        .area   _CODE

; In VBlank, or with the LCD off. Clobbers A, BC, HL.
palette_commit::
        ldh     a, (palette_is_shared)
        or      a, a
        call    nz, palette_below_split
        ld      a, (_palette_shares_window)
        ldh     (palette_is_shared), a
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
        ld      b, #8
        jr      palette_write

; These set the window's palette. They clobber A, BC, HL.
palette_above_split::
        ld      hl, #_palette_shown + COLORS + EIGHTH_COLORS
        call    aim_at_window
        jr      palette_write
palette_below_split::
        call    palette_aim_below_split
; In: B count, C the data's register, HL colours. Out: HL past them. 36 M-cycles a palette.
palette_write::
        .rept   8
        ld      a, (hl+)
        ldh     (c), a
        .endm
        dec     b
        jr      nz, palette_write
        ret

; Sets up palette_write, which the LCD's mode does not matter for. Clobbers A.
palette_aim_below_split::
        ld      hl, #_palette_shown + COLORS + WINDOW_COLORS
aim_at_window:
        ld      a, #AUTO_INCREMENT + WINDOW_COLORS
        ld      bc, #0x100 + (BCPS & 0xFF)
        ldh     (c), a
        inc     c
        ret
