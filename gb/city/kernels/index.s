; The kernels for taking stock of the map. See kernels.inc.
        .module index
        .include "gb/city/kernels/kernels.inc"

KIND_ROAD = 9
KIND_CROSSING = 12

        .area   _PAGES
_city_page::
        .ds     256

        .area   _HRAM
row:    .ds     1

        .area   _CODE

; In: HL cell, D the page. Adds its smoke to C and its ROW_ bit to B. Out: HL one on. Clobbers A, E.
index_cell:
        ld      a, (hl)
        and     a, #0x3F
        ld      e, a
        ld      a, (de)
        add     a, c
        ld      c, a
        ld      a, (hl+)
        cp      a, e
        jr      nz, 2$
        push    hl
        add     a, a
        add     a, #<_city_totals
        ld      l, a
        adc     a, #>_city_totals
        sub     a, l
        ld      h, a
        inc     (hl)
        jr      nz, 1$
        inc     hl
        inc     (hl)
1$:     pop     hl
        set     6, e            ; PAGE_ROW_BITS
        ld      a, (de)
        or      a, b
        ld      b, a
        ret
2$:     set     6, b            ; ROW_BODIES
        ret

; In: A row.
_kernel_index_row::
        ldh     (row), a
        rrca
        rrca
        ld      h, a
        and     a, #0xC0
        ld      l, a
        ld      a, h
        and     a, #0x0F
        or      a, #LAYER_PAGE
        ld      h, a
        ld      de, #_city_page
next_eight:
        ld      b, #0
next_block:
        use     LAYER_MAP
        ld      c, #0
        call    index_cell
        call    index_cell
        use     LAYER_BLOCKS
        push    hl
        dec     hl
        dec     l
        set     6, l            ; BLOCK_SMOKE
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        pop     hl
        ld      a, l
        and     a, #7
        jr      nz, next_block
        or      a, b
        call    nz, note_eight
        ld      a, l
        and     a, #SIDE - 1
        jr      nz, next_eight
        ret

; In: HL past eight cells, B their ROW_ bits. Clobbers A, BC.
note_eight:
        push    hl
        ld      a, l
        dec     a
        and     a, #SIDE - 1
        push    af
        ldh     a, (row)
        ld      c, a
        ld      a, b
        ld      b, #0
        ld      hl, #_city_rows
        add     hl, bc
        or      a, (hl)
        ld      (hl), a
        ld      c, #SIDE
        add     hl, bc
        pop     af
        sub     a, #7
        cp      a, (hl)
        jr      nc, 1$
        ld      (hl), a
1$:     add     hl, bc
        add     a, #7
        ld      (hl), a
        pop     hl
        ret

; In: HL cell. Adds what it makes of a way to B. Clobbers A, DE.
        .macro  add_frontage unused ?none
        ld      a, (hl)
        cp      a, #KIND_HOMES
        jr      c, none
        and     a, #0x3F
        add     a, #<_kind_frontage
        ld      e, a
        adc     a, #>_kind_frontage
        sub     a, e
        ld      d, a
        ld      a, (de)
        or      a, b
        ld      b, a
none:
        .endm

; In: DE first cell, A count.
_kernel_flag_ways::
        ld      c, a
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        use     LAYER_MAP
1$:     ld      a, (hl)
        sub     a, #KIND_ROAD
        cp      a, #KIND_HOMES - KIND_ROAD
        call    c, flag_way
        inc     l
        dec     c
        jr      nz, 1$
        ret

; In: HL way, A its kind less KIND_ROAD. LAYER_MAP shows before and after. Clobbers A, B, DE.
flag_way:
        ld      b, #WAY
        cp      a, #KIND_CROSSING - KIND_ROAD
        jr      c, 1$
        set     WAY_RAIL_BIT, b
1$:     push    hl
        each_side add_frontage
        pop     hl
        use     LAYER_FLAGS
        ld      (hl), b
        use     LAYER_MAP
        ret
