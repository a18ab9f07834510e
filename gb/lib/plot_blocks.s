; Lines of 2x2 blocks (plot.h).
        .module plot_blocks

        .area   _HRAM
tiles_left:
        .ds     1
next_ink:
        .ds     1

        .area   _CODE

; Four inks become four bytes of a tile by transposing their pairs of bits, in two rounds of exchanges.

; Exchanges the low half of `first` with the high half of `second`. Clobbers A.
        .macro  trade_halves first, second
        ld      a, second
        swap    a
        xor     a, first
        ld      second, a
        and     a, #0x0F
        xor     a, first
        ld      first, a
        xor     a, second
        swap    a
        ld      second, a
        .endm

; The same for the pairs within each half.
        .macro  trade_pairs first, second
        ld      a, second
        rrca
        rrca
        xor     a, first
        ld      second, a
        and     a, #0x33
        xor     a, first
        ld      first, a
        xor     a, second
        rlca
        rlca
        ld      second, a
        .endm

; In: A row, DE inks. Clobbers all. About 28 M-cycles a block.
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
        ld      a, #16
next_tile:
        ldh     (tiles_left), a
        push    hl
        ld      h, d
        ld      l, e
        .irp    ink, b, c, d, e
        ld      a, (hl+)
        ld      ink, a
        .endm
        trade_halves b, d
        trade_halves c, e
        trade_pairs d, e
        trade_pairs b, c
        ld      a, l
        ldh     (next_ink), a
        ld      a, h
        pop     hl
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), e
        ld      d, a
        ldh     a, (next_ink)
        ld      e, a
        ld      bc, #16 - 3
        add     hl, bc
        ldh     a, (tiles_left)
        dec     a
        jr      nz, next_tile
        ret
