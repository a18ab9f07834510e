; Showing the build's drawing of a line on a screen that has no sprites, window or raster effects (text.h). There
; each gap between lines lasts 69 M-cycles or more, which is enough for a whole tile if it is met at its start.
        .module text_burst
        .include "gb/lib/hardware.inc"
        .include "gb/lib/text.inc"

CELL = 0                        ; offsets in a TextPen
TILE = 2
COLUMNS = 3
STYLE = 5
CELLS_A_GAP = 8

        .area   _CODE

; Leaves interrupts off, and 58 M-cycles in which VRAM can be reached. The last line of VBlank, where LY is
; already 0, may have too few left. Clobbers A.
        .macro  wait_for_gap ?again, ?drawing, ?open
again:  ei
        nop
        di
        ldh     a, (STAT)
        and     a, #3
        cp      a, #3
        jr      z, drawing
        dec     a
        jr      nz, again
        ldh     a, (LY)
        cp      a, #VBLANK_LINE
        jr      c, again
        jr      open
drawing:
        ldh     a, (STAT)
        rrca
        jr      c, drawing
open:
        .endm

        .macro  ink count
        .rept   count
        ld      a, (de)
        ld      (hl+), a
        ld      (hl+), a
        inc     de
        .endm
        .endm

; C is 0.
        .macro  dim count
        .rept   count
        ld      (hl), c
        inc     l
        ld      a, (de)
        ld      (hl+), a
        inc     de
        .endm
        .endm

        .macro  blank_half
        xor     a, a
        .rept   8
        ld      (hl+), a
        .endm
        .endm

; Tile 0 follows tile 255.
        .macro  end_tile
        ei
        res     4, h
        .endm

        .macro  next_column loop
        end_tile
        pop     af
        dec     a
        jr      nz, loop
        ret
        .endm

        .macro  low_columns rows, ?loop
loop:   push    af
        wait_for_gap
        blank_half
        rows    4
        end_tile
        wait_for_gap
        rows    4
        blank_half
        end_tile
        pop     af
        dec     a
        jp      nz, loop
        ret
        .endm

; Clobbers all.
_text_burst_drawn::
        ld      hl, #text_drawn
        call    far_open
        push    bc
        ld      d, h
        ld      e, l
        ld      a, (_text_drawn_line + 1)
        ld      c, a
        ld      l, a
        ld      h, #0
        .rept   3
        add     hl, hl
        .endm
        add     hl, de
        push    hl
        ld      hl, #_text_pen + COLUMNS
        ld      a, (hl)
        cp      a, c
        jr      nc, 1$
        ld      c, a
1$:     sub     a, c
        ld      (hl), a
        ld      a, c
        or      a, a
        call    nz, show_columns
        pop     de
        jp      text_take_drawn_line

; Moves the pen past them, but for its `columns`. In: DE rows, C how many, from 1. Clobbers all.
show_columns:
        push    bc
        call    write_tiles
        pop     bc
        ld      hl, #_text_pen + CELL
        ld      a, (hl)
        ld      e, a
        add     a, c
        ld      (hl+), a
        ld      a, (hl+)
        ld      d, a
        ld      b, (hl)
        ld      a, (_text_pen + STYLE)
        bit     LOW_BIT, a
        ld      a, b
        push    af
        jr      z, 1$
        add     a, c
1$:     add     a, c
        ld      (hl), a
        ld      h, d
        ld      l, e
        ld      d, c
        ld      e, b
        ld      c, #1
        pop     af
        jr      z, write_cells
        inc     c
        push    de
        push    hl
        call    write_cells
        pop     hl
        ld      de, #32
        add     hl, de
        pop     de
        inc     e
; In: HL the first cell, D how many, E its tile, C the step from tile to tile. Keeps C.
write_cells:
        ld      b, #CELLS_A_GAP
        ld      a, d
        sub     a, b
        jr      nc, 1$
        ld      b, d
        xor     a, a
1$:     ld      d, a
        wait_for_gap
        ld      a, e
2$:     ld      (hl+), a
        add     a, c
        dec     b
        jr      nz, 2$
        ei
        ld      e, a
        ld      a, d
        or      a, a
        jr      nz, write_cells
        ret

; In: DE rows, C how many columns. Clobbers all.
write_tiles:
        ld      a, (_text_pen + TILE)
        swap    a
        ld      h, a
        and     a, #0xF0
        ld      l, a
        xor     a, h
        or      a, #0x80
        ld      h, a
        ld      a, (_text_pen + STYLE)
        ld      b, a
        ld      a, c
        ld      c, #0
        bit     LOW_BIT, b
        jp      nz, write_low
        bit     DIM_BIT, b
        jr      nz, write_dim
write_ink:
        push    af
        ld      a, (de)
        ld      b, a
        inc     de
        ld      a, (de)
        ld      c, a
        inc     de
        wait_for_gap
        ld      a, b
        ld      (hl+), a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl+), a
        ink     6
        next_column write_ink

write_dim:
        push    af
        .rept   2
        wait_for_gap
        dim     4
        .endm
        next_column write_dim

write_low:
        bit     DIM_BIT, b
        jp      nz, write_low_dim
        low_columns ink
write_low_dim:
        low_columns dim
