; Lines of 2x2 blocks (plot.h).
        .module plot_blocks

        .area   _HRAM
inks:   .ds     2
values: .ds     2
tiles_left:
        .ds     1

        .area   _CODE

; Shifts the top two bits of A into a register.
        .macro  take_pair into
        add     a, a
        rl      into
        add     a, a
        rl      into
        .endm

; In: A row, DE values. Clobbers all. About 55 M-cycles a block.
_plot_blocks::
        ld      b, a
        and     a, #3
        add     a, a
        add     a, a
        ld      c, a
        srl     b
        srl     b
        ld      hl, #_plot_canvas
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, bc
        push    hl
        ld      hl, #_plot_inks
        ld      a, (hl+)
        ldh     (inks), a
        ld      a, (hl)
        ldh     (inks + 1), a
        ld      h, d
        ld      l, e
        ld      a, #16
next_tile:
        ldh     (tiles_left), a
        .rept   4
        ld      a, (hl+)
        push    hl
        and     a, #0x3F
        ld      hl, #inks
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        ld      a, (hl)
        pop     hl
        take_pair b
        take_pair c
        take_pair d
        take_pair e
        .endm
        ld      a, l
        ldh     (values), a
        ld      a, h
        ldh     (values + 1), a
        pop     hl
        ld      a, b
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      (hl), e
        ld      de, #16 - 3
        add     hl, de
        push    hl
        ldh     a, (values)
        ld      l, a
        ldh     a, (values + 1)
        ld      h, a
        ldh     a, (tiles_left)
        dec     a
        jp      nz, next_tile
        pop     hl
        ret
