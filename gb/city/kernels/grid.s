; The kernels for power. See kernels.inc.
        .module grid
        .include "gb/city/kernels/kernels.inc"

NETWORK_POWER = 0
NETWORK_PLANTS_END = 2

        .area   _HRAM
row_end:
state:  .ds     1

        .area   _CODE

; In: A row.
_kernel_lay_row::
        call    row_extent
        breathe
        ld      a, l
        add     a, e
        ldh     (row_end), a
        ld      bc, #_city_page
        ld      d, b
1$:     .rept   2
        use     LAYER_MAP
        ld      a, (hl+)
        and     a, #0x3F
        ld      e, a
        ld      a, (hl-)
        and     a, #0x3F
        ld      c, a
        use     LAYER_GRID
        ld      a, (de)
        ld      (hl+), a
        ld      a, (bc)
        ld      (hl+), a
        .endm
        ldh     a, (row_end)
        cp      a, l
        jr      nz, 1$
        ret

; Takes the next cell into HL with LAYER_GRID showing, or else stores the queue's ends and returns. Clobbers A.
        .macro  take_cell ?more
        ld      a, e
        cp      a, c
        jr      nz, more
        ld      a, d
        cp      a, b
        jp      z, queue_store
more:   breathe
        dequeue
        use     LAYER_GRID
        .endm

_kernel_connect::
        call    queue_load
connect_next:
        take_cell
        ld      a, (hl)
        cp      a, #GRID_LIT
        jr      nc, connect_next
1$:     ld      a, l
        and     a, #SIDE - 1
        jr      z, 2$
        dec     l
        ld      a, (hl)
        cp      a, #GRID_LIT
        jr      c, 1$
        inc     l
2$:     push    de
        push    hl
        call    light_run
        ld      a, l
        pop     hl
        sub     a, l
        ld      d, a
        push    hl
        ld      a, l
        sub     a, #SIDE
        ld      l, a
        jr      nc, 3$
        dec     h
3$:     bit     ON_LAYER, h
        call    nz, queue_runs
        pop     hl
        ld      a, l
        add     a, #SIDE
        ld      l, a
        jr      nc, 4$
        inc     h
4$:     bit     ON_LAYER, h
        call    nz, queue_runs
        pop     de
        jr      connect_next

; In: HL its first cell. Out: L one past its last. Clobbers A, DE.
light_run:
        ld      a, (_city_network + NETWORK_POWER)
        ld      e, a
        ld      a, (_city_network + NETWORK_POWER + 1)
        ld      d, a
1$:     ld      a, (hl)
        cp      a, #GRID_PLANT
        jr      nc, 5$
2$:     set     6, (hl)
        add     a, e
        ld      e, a
        jr      nc, 3$
        inc     d
3$:     inc     l
        ld      a, l
        and     a, #SIDE - 1
        jr      nz, 1$
4$:     ld      a, e
        ld      (_city_network + NETWORK_POWER), a
        ld      a, d
        ld      (_city_network + NETWORK_POWER + 1), a
        ret
5$:     cp      a, #GRID_LIT
        jr      nc, 4$
        call    list_plant
        xor     a, a
        jr      2$

; In: HL cell. Clobbers A.
list_plant:
        push    de
        push    hl
        ld      d, h
        ld      e, l
        use     LAYER_ROUTE
        load_cell _city_network+NETWORK_PLANTS_END
        ld      a, e
        ld      (hl+), a
        ld      a, d
        sub     a, #LAYER_PAGE
        ld      (hl+), a
        ld      a, l
        ld      (_city_network + NETWORK_PLANTS_END), a
        ld      a, h
        sub     a, #LAYER_PAGE
        ld      (_city_network + NETWORK_PLANTS_END + 1), a
        use     LAYER_GRID
        pop     hl
        pop     de
        ret

; Queues the first of each run of unreached cells. In: HL first cell, D count, BC tail. Clobbers A, E, L.
queue_runs:
        ld      e, d
1$:     ld      a, (hl)
        cp      a, #GRID_LIT
        jr      c, 2$
        inc     l
        dec     e
        jr      nz, 1$
        ret
2$:     enqueue_cell
        use     LAYER_GRID
3$:     inc     l
        dec     e
        ret     z
        ld      a, (hl)
        cp      a, #GRID_LIT
        jr      c, 3$
        jr      1$

        .macro  try_ration unused
        ld      a, (hl)
        sub     a, #GRID_LIT
        cp      a, #0x40
        call    c, give_ration
        .endm

_kernel_ration::
        call    queue_load
        ld      a, #GRID_RATIONED
        ldh     (state), a
ration_next:
        take_cell
        each_side try_ration
        jp      ration_next

; In: HL cell, A its value less the state, BC tail. Clobbers A.
give_ration:
        push    de
        ld      e, a
        and     a, #GRID_DRAW
        ld      d, a
        ld      a, (_city_network + NETWORK_POWER)
        sub     a, d
        ld      (_city_network + NETWORK_POWER), a
        call    c, borrow
        ldh     a, (state)
        or      a, e
        ld      (hl), a
        pop     de
        enqueue_cell
        use     LAYER_GRID
        ret

borrow: ld      a, (_city_network + NETWORK_POWER + 1)
        sub     a, #1
        ld      (_city_network + NETWORK_POWER + 1), a
        ret     nc
        ld      a, #GRID_DARK
        ldh     (state), a
        ret
