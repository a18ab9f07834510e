; Writing a row of a frame to a tile map, in about two lines of the LCD.
        .module window_row
        .include "gb/lib/hardware.inc"

; As many cells as one gap between lines is sure to take.
RUN = 7

        .area   _DATA
_window_row_tiles::
left:   .ds     1
middle: .ds     1
right:  .ds     1

        .area   _CODE

; In: DE the first cell, A the width, from 1. The row ends within its 32 cells. Clobbers all.
_window_row::
        ld      h, d
        ld      l, e
        dec     a
        ld      d, a
        add     a, l
        ld      e, a
        ld      a, (left)
        ld      b, a
        ld      a, (right)
        ld      c, a
        wait_for_vram
        ld      (hl), b
        ld      b, l
        ld      l, e
        ld      (hl), c
        ei
        ld      l, b
        inc     l
        ld      a, (middle)
        ld      c, a
        ld      a, d
        cp      a, #RUN + 1
        jr      c, few
        ; The last run goes over some cells again, so that it ends at the right side.
        ld      a, e
        sub     a, #RUN
        ld      e, a
1$:     call    run
        ld      a, l
        cp      a, e
        jr      c, 1$
        ld      l, e
run:    wait_for_vram
        ld      a, c
        .rept   RUN
        ld      (hl+), a
        .endm
        reti

few:    dec     a
        ret     z
        inc     a
        ret     z
        dec     d
1$:     wait_for_vram
        ld      (hl), c
        inc     l
        dec     d
        jr      nz, 1$
        reti
