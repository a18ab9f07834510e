; The kernels that run along rows. rules/kernels.h says what each does, and tests/games/city_model holds them
; to rules/kernels.c. Each takes SDCC's arguments, and clobbers all registers.
        .module kernels
        .include "gb/city/layers.inc"

        .area   _CODE

; Out: A.
_kernel_next_lot::
        breathe
        use     LAYER_MAP
        ld      hl, #_city_lot + LOT_FIRST
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        ld      a, (_city_lot + LOT_CELLS_LEFT)
        or      a, a
        jr      z, next_row
        ld      e, a
        load_cell _city_lot+LOT_CELL
        inc     l
scan:   .rept   4
        ld      a, (hl+)
        sub     a, b
        cp      a, c
        jr      c, found
        dec     e
        jr      z, next_row
        .endm
        jr      scan
found:  add     a, b
        ld      (_city_lot + LOT_KIND), a
        ld      a, e
        dec     a
        ld      (_city_lot + LOT_CELLS_LEFT), a
        dec     hl
        store_cell _city_lot+LOT_CELL
        ld      a, #1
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

; In: A a row that holds something. Out: HL points at the first such cell, E counts to the last. Clobbers A, D.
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

_kernel_translate::
        ld      hl, #_city_translation
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        add     a, #LAYER_PAGE
        ld      d, a
        ld      a, (hl+)
        add     a, e
        ldh     (row_end), a
        ld      a, (hl)
        ldh     (row_layer), a
1$:     use     LAYER_MAP
        ld      a, (de)
        and     a, #0x3F
        ld      l, a
        ld      h, #0
        add     hl, bc
        ldh     a, (row_layer)
        ldh     (SVBK), a
        ld      a, (hl)
        ld      (de), a
        inc     e
        ldh     a, (row_end)
        cp      a, e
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

; In: DE block, A count.
_kernel_cover::
        ld      b, a
        use     LAYER_BLOCKS
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        ld      a, (_city_service)
        ld      c, a
        or      a, a
        jr      z, 2$
1$:     ld      a, c
        or      a, (hl)
        ld      (hl+), a
        inc     l
        dec     b
        jr      nz, 1$
        ret
2$:     ld      (hl+), a
        inc     l
        dec     b
        jr      nz, 2$
        ret

; In: A row.
_kernel_chart_row::
        call    row_extent
1$:     use     LAYER_MAP
2$:     ld      a, (hl)
        ld      c, a
        sub     a, #KIND_HOMES
        cp      a, #ZONE_KINDS
        jr      nc, 3$
        and     a, #3
        jr      nz, 4$
3$:     inc     l
        dec     e
        jr      nz, 2$
        ret
4$:     ld      d, a
        push    de
        push    hl
        call    judge
        pop     hl
        pop     de
        inc     a
        ld      b, a
        use     LAYER_ROUTE
        ld      (hl), b
        dec     d
        call    nz, fill_square
        inc     l
        dec     e
        jr      nz, 1$
        ret

; In: HL its top left, B value, D 1 for a side of 2, or 2 for a side of 3. Keeps E and HL.
fill_square:
        push    hl
        ld      a, b
        ld      bc, #SIDE - 1
        dec     d
        jr      z, 1$
        dec     c
        .rept   2
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl), a
        add     hl, bc
        .endm
        ld      (hl+), a
        jr      2$
1$:     ld      (hl+), a
        ld      (hl), a
        add     hl, bc
2$:     ld      (hl+), a
        ld      (hl), a
        pop     hl
        ret

; Out: A.
_kernel_judge::
        load_cell _city_lot+LOT_CELL
        ld      a, (_city_lot + LOT_KIND)
        ld      c, a
; In: HL points at the lot, C its kind.
judge:  use     LAYER_FLAGS
        ld      a, (hl)
        ld      (_city_judgement + 1), a
        ld      b, a
        and     a, #LOT_LIT | LOT_ROUTED
        sub     a, #LOT_LIT | LOT_ROUTED
        ld      a, #0
        ret     nz
        ld      a, c
        cpl
        and     a, #3
        jr      nz, 2$
        ld      de, #SIDE + 1
        add     hl, de
2$:     use     LAYER_BLOCKS
        res     0, l
        res     6, l
        ld      a, (hl+)
        ld      e, a
        ld      (_city_judgement + 2), a
        ld      a, (hl)
        ld      (_city_judgement + 3), a
        sub     a, #SMOG_CLEAN
        jr      nc, 3$
        xor     a, a
3$:     cp      a, #MOST_SMOG_FELT
        jr      c, 4$
        ld      a, #MOST_SMOG_FELT
4$:     ld      d, a
        srl     a
        ld      hl, #_mood_worth + MOOD_WORTH_SIZE
        bit     2, c            ; shops
        jr      nz, 5$
        add     a, d
        ld      hl, #_mood_worth
        bit     3, c            ; industry
        jr      z, 5$
        xor     a, a
        ld      hl, #_mood_worth + 2 * MOOD_WORTH_SIZE
5$:     add     a, #MOOD_BIAS
        ld      c, a
        ld      a, b            ; each of these flags has the value of its penalty
        and     a, #LOT_FAR | LOT_JAMMED
        add     a, c
        ld      c, a
        ld      a, e
        ld      b, a
        and     a, #15
        ld      e, a
        ld      d, #0
        add     hl, de
        ld      a, b
        ld      b, (hl)
        swap    a
        and     a, #7
        or      a, #16
        sub     a, e
        ld      e, a
        add     hl, de
        ld      a, (_city_judgement)
        add     a, b
        add     a, (hl)
        sub     a, c
        jr      nc, 6$
        xor     a, a
6$:     cp      a, #MOOD_MOST
        ret     c
        ld      a, #MOOD_MOST
        ret

        .area   _HRAM
row_end:
        .ds     1
row_layer:
        .ds     1
