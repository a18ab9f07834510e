; The kernels for finding routes. See kernels.inc.
        .module routes
        .include "gb/city/kernels/kernels.inc"

        .area   _HRAM
turn_end:
        .ds     2
turns_left:
        .ds     1
time:   .ds     1
state:  .ds     1

        .area   _CODE

; In: A row, E flag.
_kernel_open_ways::
        ld      b, e
        call    row_extent
        ld      a, b
        add     a, a
        ld      d, a
        breathe
        call    queue_load_tail
        use     LAYER_FLAGS
1$:     .rept   8
        ld      a, (hl+)
        add     a, a
        call    c, open_way
        .endm
        ld      a, e
        sub     a, #8
        ld      e, a
        jr      nz, 1$
        jp      queue_store_tail

; In: HL one past the way, A twice its flags, D twice the flag of ends, BC tail. Clobbers A.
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
        ld      (hl+), a
        use     LAYER_FLAGS
        ret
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
        enqueue_cell
        use     LAYER_ROUTE
        ld      a, #ROUTE_END
open_as:
        ld      (hl+), a
        use     LAYER_FLAGS
        ret

        .macro  try_way towards ?closed
        ld      a, (hl)
        dec     a
        cp      a, #ROUTE_END - 1
        jr      nc, closed
        inc     a
        swap    a
        add     a, h
        ldh     (queue_entry), a
        ldh     a, (state)
        or      a, #towards
        ld      (hl), a
        enqueue
        use     LAYER_ROUTE
closed:
        .endm

_kernel_flood::
        call    queue_load
        ld      a, #ROUTE_MOST_TURNS
        ldh     (turns_left), a
        ld      a, #ROUTE_STEP
flood_turn:
        ldh     (time), a
        and     a, #0xFC
        ldh     (state), a
        ld      a, c
        ldh     (turn_end), a
        ld      a, b
        ldh     (turn_end + 1), a
flood_on:
        ldh     a, (turn_end)
        cp      a, e
        jr      z, flood_turn_may_end
flood_next:
        breathe
        dequeue
        and     a, #0xF0
        cp      a, #LAYER_PAGE
        jr      z, flood_sides
        ldh     a, (time)
        cp      a, #ROUTE_LONGEST
        jr      nc, flood_without_waiting
        ld      a, l
        ld      (bc), a
        inc     c
        ld      a, h
        ld      (bc), a
        inc     c
        jr      nz, flood_on
        call    queue_turn_tail_page
        jr      flood_on
flood_turn_may_end:
        ldh     a, (turn_end + 1)
        sub     a, d
        jr      nz, flood_next
        ld      a, e
        sub     a, c
        ld      l, a
        ld      a, d
        sub     a, b
        or      a, l
        jp      z, queue_store
        ld      hl, #turns_left
        dec     (hl)
        jp      z, queue_store
        ldh     a, (time)
        cp      a, #ROUTE_LONGEST
        jr      nc, flood_turn
        add     a, #2
        jr      flood_turn
flood_without_waiting:
        ld      a, h
        and     a, #0x0F
        or      a, #LAYER_PAGE
        ld      h, a
flood_sides:
        use     LAYER_ROUTE
        each_side try_way
        jp      flood_on
