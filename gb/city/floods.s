; The kernels that follow networks. rules/kernels.h says what each does, and tests/games/city_model holds them
; to rules/kernels.c. Each takes SDCC's arguments, and clobbers all registers.
;
; While one runs, DE points at the queue's head and BC at its tail. An entry is a cell's address, plus 0x1000 for each turn that it
; has yet to take.
        .module floods
        .include "gb/city/layers.inc"

TURN = 0x10
HEAD = 0
TAIL = 2
SPREAD_FROM = 2
SPREAD_TO = 3

        .area   _HRAM
level_end:
        .ds     2
time:   .ds     1
entry:  .ds     1
state:  .ds     1
lot_width:
        .ds     1
lot_height:
        .ds     1

        .area   _CODE

; Queues L, and the high byte in `entry`. It leaves LAYER_QUEUE showing. Clobbers A.
        .macro  enqueue
        use     LAYER_QUEUE
        ld      a, l
        ld      (bc), a
        inc     c
        ldh     a, (entry)
        ld      (bc), a
        inc     c
        call    z, turn_tail_page
        .endm

; Takes an entry into HL, less a turn. Out: A is H. It leaves LAYER_QUEUE showing.
        .macro  dequeue
        use     LAYER_QUEUE
        ld      a, (de)
        ld      l, a
        inc     e
        ld      a, (de)
        inc     e
        call    z, turn_head_page
        sub     a, #TURN
        ld      h, a
        .endm

; Runs the macro `visit` with HL at each cell beside HL, and the way back as its argument. Clobbers HL.
        .macro  each_side visit ?up ?left ?right ?down ?below ?done
        push    hl
        ld      a, l
        sub     a, #SIDE
        ld      l, a
        jr      nc, up
        dec     h
        bit     ON_LAYER, h
        jr      z, left
up:     visit   3
left:   pop     hl
        ld      a, l
        and     a, #SIDE - 1
        jr      z, right
        dec     l
        visit   2
        inc     l
right:  inc     l
        ld      a, l
        and     a, #SIDE - 1
        jr      z, down
        visit   1
down:   dec     l
        ld      a, l
        add     a, #SIDE
        ld      l, a
        jr      nc, below
        inc     h
        bit     ON_LAYER, h
        jr      z, done
below:  visit   0
done:
        .endm

turn_tail_page:
        inc     b
        bit     ON_LAYER, b
        ret     nz
        ld      b, #LAYER_PAGE
        ret

turn_head_page:
        inc     d
        bit     ON_LAYER, d
        ret     nz
        ld      d, #LAYER_PAGE
        ret

; Out: DE, BC. Clobbers A.
load_ends:
        ld      a, (_city_queue + HEAD)
        ld      e, a
        ld      a, (_city_queue + HEAD + 1)
        add     a, #LAYER_PAGE
        ld      d, a
load_tail:
        ld      a, (_city_queue + TAIL)
        ld      c, a
        ld      a, (_city_queue + TAIL + 1)
        add     a, #LAYER_PAGE
        ld      b, a
        ret

; In: DE, BC. Clobbers A.
store_ends:
        ld      a, e
        ld      (_city_queue + HEAD), a
        ld      a, d
        sub     a, #LAYER_PAGE
        ld      (_city_queue + HEAD + 1), a
store_tail:
        ld      a, c
        ld      (_city_queue + TAIL), a
        ld      a, b
        sub     a, #LAYER_PAGE
        ld      (_city_queue + TAIL + 1), a
        ret

; In: DE cell.
_kernel_push::
        call    load_tail
        ld      l, e
        ld      a, d
        add     a, #LAYER_PAGE + TURN
        ldh     (entry), a
        enqueue
        jr      store_tail

; ---- Power ----

        .macro  try_power unused
        ldh     a, (state)
        xor     a, (hl)
        cp      a, #0x40
        call    c, give_power
        .endm

; In: HL cell, A its value less the state. Clobbers A.
give_power:
        push    de
        ld      e, a
        and     a, #GRID_DRAW
        ld      d, a
        ld      a, (_city_spread)
        sub     a, d
        ld      (_city_spread), a
        call    c, borrow
        ld      a, (_city_spread + SPREAD_TO)
        or      a, e
        ld      (hl), a
        pop     de
        ld      a, h
        add     a, #TURN
        ldh     (entry), a
        enqueue
        use     LAYER_GRID
        ret

borrow: ld      a, (_city_spread + 1)
        sub     a, #1
        ld      (_city_spread + 1), a
        ret     nc
        ld      a, #GRID_DARK
        ld      (_city_spread + SPREAD_TO), a
        ret

; Out: BC.
_kernel_spread::
        call    load_ends
        ld      a, (_city_spread + SPREAD_FROM)
        ldh     (state), a
spread_next:
        ld      a, e
        cp      a, c
        jr      nz, 1$
        ld      a, d
        cp      a, b
        jp      z, spread_done
1$:     breathe
        dequeue
        use     LAYER_GRID
        push    hl
        each_side try_power
        pop     hl
        bit     GRID_PLANT_BIT, (hl)
        jp      z, spread_next
        call    store_ends
        ld      a, h
        sub     a, #LAYER_PAGE
        ld      b, a
        ld      c, l
        ret
spread_done:
        call    store_ends
        ld      bc, #0xFFFF
        ret

; ---- Traffic ----

; In: A row, E flag.
_kernel_open_ways::
        ld      b, a
        breathe
        ld      a, e
        add     a, a
        push    af
        ld      a, b
        call    row_extent
        call    load_tail
        pop     af
        ld      d, a
open_on:
        use     LAYER_FLAGS
1$:     .rept   3
        ld      a, (hl+)
        add     a, a
        jr      c, open_way
        dec     e
        jp      z, store_tail
        .endm
        jr      1$
open_way:
        dec     hl
        and     a, d
        jr      nz, open_end
        use     LAYER_LOAD
        ld      a, (hl)
        sub     a, #LOAD_CROWDED
        jr      nc, open_crowded
        use     LAYER_ROUTE
        ld      a, #1
open_as:
        ld      (hl+), a
        dec     e
        jr      nz, open_on
        jp      store_tail
open_crowded:
        rlca
        rlca
        rlca
        and     a, #7
        add     a, #3
        push    af
        use     LAYER_ROUTE
        pop     af
        jr      open_as
open_end:
        ld      a, h
        add     a, #TURN
        ldh     (entry), a
        enqueue
        use     LAYER_ROUTE
        ld      a, #ROUTE_END
        jr      open_as

        .macro  try_way towards ?closed
        ld      a, (hl)
        dec     a
        cp      a, #ROUTE_END - 1
        jr      nc, closed
        inc     a
        swap    a
        add     a, h
        ldh     (entry), a
        ldh     a, (state)
        or      a, #towards
        ld      (hl), a
        enqueue
        use     LAYER_ROUTE
closed:
        .endm

_kernel_flood::
        call    load_ends
        ld      a, #ROUTE_STEP
flood_level:
        ldh     (time), a
        and     a, #0xFC
        ldh     (state), a
        ld      a, c
        ldh     (level_end), a
        ld      a, b
        ldh     (level_end + 1), a
flood_on:
        ldh     a, (level_end)
        cp      a, e
        jr      z, flood_level_may_end
flood_next:
        breathe
        dequeue
        and     a, #0xF0
        cp      a, #LAYER_PAGE
        jr      z, flood_sides
        ld      a, l
        ld      (bc), a
        inc     c
        ld      a, h
        ld      (bc), a
        inc     c
        jr      nz, flood_on
        call    turn_tail_page
        jr      flood_on
flood_level_may_end:
        ldh     a, (level_end + 1)
        sub     a, d
        jr      nz, flood_next
        ld      a, e
        sub     a, c
        ld      l, a
        ld      a, d
        sub     a, b
        or      a, l
        jp      z, store_ends
        ldh     a, (time)
        cp      a, #ROUTE_LONGEST
        jr      nc, flood_level
        add     a, #2
        jr      flood_level
flood_sides:
        use     LAYER_ROUTE
        each_side try_way
        jp      flood_on

; In: HL first cell, A count, DE step, B the best value less ROUTE_END. Out: B. Clobbers A, C, HL.
try_doors:
        ld      c, a
1$:     ld      a, (hl)
        sub     a, #ROUTE_END
        cp      a, b
        jr      nc, 2$
        ld      b, a
        store_cell _city_door
2$:     add     hl, de
        dec     c
        jr      nz, 1$
        ret

; Out: A.
_kernel_find_door::
        use     LAYER_ROUTE
        ld      a, (_city_lot + LOT_KIND)
        ld      e, a
        ld      d, #0
        ld      hl, #_kind_width
        add     hl, de
        ld      a, (hl)
        ldh     (lot_width), a
        ld      hl, #_kind_height
        add     hl, de
        ld      a, (hl)
        ldh     (lot_height), a
        ld      b, #0xFF - ROUTE_END
        load_cell _city_lot+LOT_CELL
        push    hl
        ld      de, #-SIDE
        add     hl, de
        ld      de, #1
        ldh     a, (lot_width)
        bit     ON_LAYER, h
        call    nz, try_doors
        pop     hl
        push    hl
        ld      e, #SIDE
        ld      a, l
        dec     l
        and     a, #SIDE - 1
        ldh     a, (lot_height)
        call    nz, try_doors
        pop     hl
        push    hl
        ldh     a, (lot_width)
        add     a, l
        ld      l, a
        and     a, #SIDE - 1
        ldh     a, (lot_height)
        call    nz, try_doors
        pop     hl
        ldh     a, (lot_height)
1$:     add     hl, de
        dec     a
        jr      nz, 1$
        ld      e, #1
        ldh     a, (lot_width)
        bit     ON_LAYER, h
        call    nz, try_doors
        ld      a, b
        add     a, #ROUTE_END
        ret

; In: A trips. Out: A.
_kernel_travel::
        ld      b, a
        add     a, #3
        srl     a
        srl     a
        ld      c, a
        ld      de, #0x00FF     ; the peak, and the steps left
        load_cell _city_door
1$:     use     LAYER_FLAGS
        bit     WAY_RAIL_BIT, (hl)
        use     LAYER_LOAD
        ld      a, b
        jr      z, 2$
        ld      a, c
2$:     add     a, (hl)
        jr      nc, 3$
        sbc     a, a
3$:     ld      (hl), a
        cp      a, d
        jr      c, 4$
        ld      d, a
4$:     use     LAYER_ROUTE
        ld      a, (hl)
        cp      a, #ROUTE_STEP
        jr      c, 9$
        dec     e
        jr      z, 9$
        and     a, #3
        jr      z, 6$
        dec     a
        jr      z, 5$
        dec     a
        jr      nz, 7$
        inc     l
        jr      1$
5$:     dec     l
        jr      1$
6$:     ld      a, l
        sub     a, #SIDE
        ld      l, a
        jr      nc, 1$
        dec     h
        jr      1$
7$:     ld      a, l
        add     a, #SIDE
        ld      l, a
        jr      nc, 1$
        inc     h
        jr      1$
9$:     ld      a, d
        ret
