; Lines of 2x2 blocks (plot.h).
        .module plot_blocks

        .area   _HRAM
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

; In: A row, DE inks. Clobbers all. About 40 M-cycles a block.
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
        ld      h, d
        ld      l, e
        ld      a, #16
next_tile:
        ldh     (tiles_left), a
        .rept   4
        ld      a, (hl+)
        take_pair b
        take_pair c
        take_pair d
        take_pair e
        .endm
        ld      a, b
        push    hl              ; the inks lie just below the canvas's pointer
        ldhl    sp, #2
        ld      b, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, b
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      (hl), e
        ld      de, #16 - 3
        add     hl, de
        pop     de
        pop     bc
        push    hl
        ld      h, d
        ld      l, e
        ldh     a, (tiles_left)
        dec     a
        jp      nz, next_tile
        pop     hl
        ret
