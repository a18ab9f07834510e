; The kernels for the way that a lot's trips begin on. See kernels.inc.
        .module doors
        .include "gb/city/kernels/kernels.inc"

        .area   _HRAM
lot_width:
        .ds     1
lot_height:
        .ds     1

        .area   _CODE

; In: HL cell, B the best value less ROUTE_END. Out: if this is better, B and DE. Clobbers A.
        .macro  try_door unused ?worse
        ld      a, (hl)
        sub     a, #ROUTE_END
        cp      a, b
        jr      nc, worse
        ld      b, a
        ld      d, h
        ld      e, l
worse:
        .endm

; The same for C cells. Clobbers A, C, HL.
try_across:
        try_door 0
        inc     l
        dec     c
        jr      nz, try_across
        ret

try_down:
        try_door 0
        ld      a, l
        add     a, #SIDE
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        dec     c
        jr      nz, try_down
        ret

; In: DE points at the lot, BC its kind. Out: DE points at the best way beside it; B is that way's value less
; ROUTE_END, or ROUTE_NONE less that. Clobbers A, C, HL.
find_door::
        use     LAYER_ROUTE
        ld      hl, #_kind_width
        add     hl, bc
        ld      a, (hl)
        ldh     (lot_width), a
        ld      hl, #_kind_height
        add     hl, bc
        ld      a, (hl)
        ldh     (lot_height), a
        ld      h, d
        ld      l, e
        ld      b, #ROUTE_NONE - ROUTE_END
        push    hl
        ld      a, l
        sub     a, #SIDE
        ld      l, a
        jr      nc, 1$
        dec     h
1$:     ldh     a, (lot_width)
        ld      c, a
        bit     ON_LAYER, h
        call    nz, try_across
        pop     hl
        push    hl
        ldh     a, (lot_height)
        ld      c, a
        ld      a, l
        dec     l
        and     a, #SIDE - 1
        call    nz, try_down
        pop     hl
        push    hl
        ldh     a, (lot_height)
        ld      c, a
        ldh     a, (lot_width)
        add     a, l
        ld      l, a
        and     a, #SIDE - 1
        call    nz, try_down
        pop     hl
        push    bc
        ld      bc, #SIDE
        ldh     a, (lot_height)
2$:     add     hl, bc
        dec     a
        jr      nz, 2$
        pop     bc
        ldh     a, (lot_width)
        ld      c, a
        bit     ON_LAYER, h
        jp      nz, try_across
        ret

; The same for a lot of one cell.
find_door_of_cell::
        use     LAYER_ROUTE
        ld      h, d
        ld      l, e
        ld      b, #ROUTE_NONE - ROUTE_END
        each_side try_door
        ret
