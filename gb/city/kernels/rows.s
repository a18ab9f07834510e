; The kernels for lots and blocks. See kernels.inc.
        .module rows
        .include "gb/city/kernels/kernels.inc"

DISC_X = 0
DISC_Y = 1
DISC_SERVICE = 2

        .area   _CODE

; Out: A.
_kernel_next_lot::
        call    walk_load
        call    walk_on
        ret     z
        ld      (_city_lot + LOT_KIND), a
; Puts a walk back in city_lot, but for the kind. Out: A is 1. Clobbers HL.
walk_store::
        dec     hl
        ld      a, l
        ld      (_city_lot + LOT_CELL), a
        ld      a, h
        sub     a, #LAYER_PAGE
        ld      (_city_lot + LOT_CELL + 1), a
        ld      a, e
        dec     a
        ld      (_city_lot + LOT_CELLS_LEFT), a
        ld      a, #1
        ret

; A kernel that goes on with city_lot's walk keeps it in registers. Out: B first kind, C how many kinds, HL
; points past the last lot, and E is one more than the cells from there on.
walk_load::
        ld      hl, #_city_lot + LOT_FIRST
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        ld      a, (_city_lot + LOT_CELLS_LEFT)
        inc     a
        ld      e, a
        load_cell _city_lot+LOT_CELL
        inc     hl
        ret

; Moves those on to the next lot, with LAYER_MAP showing. Out: Z and A 0 at the end, or else A is its kind.
; Clobbers D.
walk_on::
        breathe
        use     LAYER_MAP
        dec     e
        jr      z, next_row
scan:   .rept   6
        ld      a, (hl+)
        sub     a, b
        cp      a, c
        jr      c, found
        dec     e
        jr      z, next_row
        .endm
        jr      scan
found:  add     a, b
        ret
next_row:
        breathe
        push    bc
        ld      hl, #_city_lot + LOT_ROW_BITS
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      c, (hl)
        ld      d, #0
        inc     c
1$:     dec     c
        jr      z, no_more
        inc     e
        res     6, e
        ld      hl, #_city_rows
        add     hl, de
        ld      a, (hl)
        and     a, b
        jr      z, 1$
        ld      hl, #_city_lot + LOT_ROW
        ld      a, e
        ld      (hl+), a
        dec     c
        ld      (hl), c
        pop     bc
        call    row_extent
        jp      scan
no_more:
        pop     bc
        xor     a, a
        ld      (_city_lot + LOT_ROWS_LEFT), a
        ld      (_city_lot + LOT_CELLS_LEFT), a
        ret

; In: A a row that holds something. Out: HL points at the first such cell, E counts to the last, in whole eights.
; Clobbers A, D.
row_extent::
        push    af
        ld      e, a
        ld      d, #0
        ld      hl, #_city_rows + SIDE
        add     hl, de
        ld      a, (hl)
        ld      e, #SIDE
        add     hl, de
        ld      d, a
        ld      a, (hl)
        sub     a, d
        inc     a
        ld      e, a
        pop     af
        rrca
        rrca
        ld      h, a
        and     a, #0xC0
        or      a, d
        ld      l, a
        ld      a, h
        and     a, #0x0F
        or      a, #LAYER_PAGE
        ld      h, a
        ret

; In: A value.
_kernel_clear::
        ld      hl, #LAYER_PAGE << 8
        ld      c, a
1$:     breathe
        ld      a, c
        ld      b, #16
2$:     .rept   32
        ld      (hl+), a
        .endm
        dec     b
        jr      nz, 2$
        bit     ON_LAYER, h
        jr      nz, 1$
        ret

; In: DE block.
_kernel_gather_smog::
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        ld      b, #BLOCKS_A_SIDE
1$:     use     LAYER_LOAD
        ld      a, (hl+)
        add     a, (hl)
        rra
        ld      d, a
        set     6, l
        ld      a, (hl-)
        add     a, (hl)
        rra
        add     a, d
        rra
        ld      d, a
        use     LAYER_BLOCKS
        ld      a, (hl+)
        add     a, d
        jr      nc, 2$
        sbc     a, a
2$:     res     6, l
        ld      (hl+), a
        dec     b
        jr      nz, 1$
        ret

; In: DE cell, BC step.
_kernel_drift::
        use     LAYER_BLOCKS
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        ld      a, (hl)
        ld      e, #BLOCKS_A_SIDE / 8
1$:     .rept   8
        add     a, (hl)
        rra
        ld      (hl), a
        add     hl, bc
        .endm
        dec     e
        jr      nz, 1$
        ret

; In: DE block.
_kernel_uncover::
        breathe
        use     LAYER_BLOCKS
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        call    1$
        inc     l
1$:     xor     a, a
        ld      b, #BLOCKS_A_SIDE / 4
2$:     .rept   4
        ld      (hl+), a
        inc     l
        .endm
        dec     b
        jr      nz, 2$
        ret

; In: A away, E half the width.
_kernel_cover::
        ld      d, a
        breathe
        use     LAYER_BLOCKS
        ld      hl, #_city_disc + DISC_X
        ld      a, (hl)
        sub     a, e
        jr      nc, 1$
        xor     a, a
1$:     ld      c, a
        ld      a, (hl+)
        add     a, e
        inc     a
        cp      a, #BLOCKS_A_SIDE
        jr      c, 2$
        ld      a, #BLOCKS_A_SIDE
2$:     sub     a, c
        ld      e, a
        sla     c
        ld      a, (hl)
        add     a, d
        push    af
        ld      a, (hl+)
        sub     a, d
        ld      b, (hl)
        inc     d
        dec     d
        call    nz, cover_row
        pop     af
; In: A row of blocks, which may be off the map; C first column of cells, E blocks, B service. Clobbers A, D, HL.
cover_row:
        cp      a, #BLOCKS_A_SIDE
        ret     nc
        rrca
        ld      h, a
        and     a, #0x80
        or      a, c
        ld      l, a
        ld      a, h
        and     a, #0x0F
        or      a, #LAYER_PAGE
        ld      h, a
        ld      d, e
        inc     d
        srl     d
        jr      nc, 2$
1$:     ld      a, b
        or      a, (hl)
        ld      (hl+), a
        inc     l
2$:     ld      a, b
        or      a, (hl)
        ld      (hl+), a
        inc     l
        dec     d
        jr      nz, 1$
        ret
