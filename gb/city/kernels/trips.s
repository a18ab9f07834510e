; The kernels for trips. See kernels.inc.
        .module trips
        .include "gb/city/kernels/kernels.inc"

BATCH_SENT = 0
BATCH_SIZE = 1
BATCH_PEAK = 2
BATCH_TRAILS_END = 3
BATCH_SURVEYS = 4
TRAIL_MARKED = 1
TRAIL_JAM_BIT = 7

        .area   _HRAM
trips:  .ds     1

        .area   _CODE

; Moves HL on along its route, or jumps to `ended` if that ends here. It leaves LAYER_ROUTE showing. Clobbers A.
        .macro  go_on ended ?odd ?right ?down ?done
        use     LAYER_ROUTE
        ld      a, (hl)
        cp      a, #ROUTE_STEP
        jr      c, ended
        rra
        jr      c, odd
        rra
        jr      c, right
        ld      a, l
        sub     a, #SIDE
        ld      l, a
        jr      nc, done
        dec     h
        jr      done
odd:    rra
        jr      c, down
        dec     l
        jr      done
down:   ld      a, l
        add     a, #SIDE - 1
        ld      l, a
        jr      nc, right
        inc     h
right:  inc     hl
done:
        .endm

; Adds B trips to the way at HL. D is the highest load so far. Clobbers A.
        .macro  add_load ?road ?fits ?lower
        use     LAYER_FLAGS
        bit     WAY_RAIL_BIT, (hl)
        use     LAYER_LOAD
        ld      a, b
        jr      z, road
        add     a, #3
        rra
        srl     a
road:   add     a, (hl)
        jr      nc, fits
        sbc     a, a
fits:   ld      (hl), a
        cp      a, d
        jr      c, lower
        ld      d, a
lower:
        .endm

; Out: A.
_kernel_depart::
        call    walk_load
        jr      depart_on
stays:  pop_walk
depart_on:
        take_lot
        ld      d, h
        ld      e, l
        ld      b, #0
        ld      hl, #_kind_trips
        add     hl, bc
        ld      a, (hl)
        ldh     (trips), a
        ld      a, c
        cp      a, #KIND_FIRST_BUILDING
        jr      c, 1$
        ld      a, (hl)
        or      a, a
        jr      z, stays
        jr      2$
1$:     bit     1, c
        jr      nz, 2$
        call    find_door_of_cell
        jr      3$
2$:     call    find_door
3$:     pop     hl
        push    hl
        dec     hl
        ld      a, (_city_batch + BATCH_SURVEYS)
        or      a, a
        call    nz, write_flags
        ld      a, b
        cp      a, #ROUTE_NONE - ROUTE_END
        jr      z, stays
        ldh     a, (trips)
        or      a, a
        jr      z, stays
        ld      h, d
        ld      l, e
        ld      c, b
        ld      b, a
        add     a, a
        add     a, a
        add     a, #ROUTE_STEP + 4 - ROUTE_END - 1
        cp      a, c
        jr      nc, travel
        call    board
        jr      departed
travel: ld      d, #0
travel_on:
        add_load
        go_on   travelled
        jr      travel_on
travelled:
        ld      hl, #_city_batch + BATCH_PEAK
        ld      a, d
        cp      a, (hl)
        jr      c, 1$
        ld      (hl), a
1$:     add     a, #0x100 - LOAD_JAM
departed:
        call    c, note_jam
        ld      hl, #_city_batch + BATCH_SENT
        ldh     a, (trips)
        add     a, (hl)
        ld      (hl+), a
        cp      a, (hl)
        pop_walk
        jp      c, depart_on
        jp      walk_store

; The player may have built over the lot while its trail was laid. In: the walk, pushed. Clobbers A, DE, HL.
note_jam:
        pop     de
        pop     hl
        push    hl
        push    de
        dec     hl
        use     LAYER_FLAGS
        ld      a, (hl)
        and     a, #WAY | LOT_ROUTED
        cp      a, #LOT_ROUTED
        ret     nz
        ld      a, (hl)
        or      a, #LOT_JAMMED
        ld      (hl), a
        ret

; Also redraws the lot if its sign changes. In: HL lot, B from find_door. Clobbers A, C.
write_flags:
        ld      c, #LOT_SURVEYED | LOT_ROUTED
        ld      a, b
        cp      a, #ROUTE_FAR - ROUTE_END
        jr      c, 1$
        ld      c, #LOT_SURVEYED | LOT_ROUTED | LOT_FAR
        cp      a, #ROUTE_NONE - ROUTE_END
        jr      nz, 1$
        ld      c, #LOT_SURVEYED
1$:     use     LAYER_GRID
        ld      a, (hl)
        sub     a, #GRID_LIT
        add     a, a
        jr      c, 2$
        set     1, c            ; LOT_LIT
2$:     use     LAYER_FLAGS
        ld      a, (hl)
        ld      (hl), c
        or      a, a
        jr      nz, 3$
        ld      a, #LOT_LIT | LOT_ROUTED        ; what a new lot looks as if it had
3$:     xor     a, c
        and     a, #LOT_LIT | LOT_ROUTED
        ret     z
        push    bc
        push    de
        push    hl
        ld      a, h
        sub     a, #LAYER_PAGE
        ld      d, a
        ld      e, l
        ld      bc, #0x0101
        call    _view_touch
        pop     hl
        pop     de
        pop     bc
        ret

; In: HL door. Out: carry if there is a jam on the way. Clobbers all.
board:  use     LAYER_QUEUE
        ld      a, (hl)
        or      a, a
        call    z, lay_trail
        ldh     a, (trips)
        add     a, (hl)
        ld      (hl), a
        add     a, a
        ret

; In: HL door. LAYER_QUEUE shows before and after. Keeps HL.
lay_trail:
        ld      d, h
        ld      e, l
        ld      bc, #0          ; the cells up to the last jam, and in all
lay_on: ld      (hl), #TRAIL_MARKED
        inc     c
        breathe
        use     LAYER_LOAD
        ld      a, (hl)
        cp      a, #LOAD_JAM
        jr      c, 1$
        ld      b, c
1$:     go_on   laid
        use     LAYER_QUEUE
        ld      a, (hl)
        or      a, a
        jr      z, lay_on
        add     a, a
        jr      nc, laid
        ld      b, c
laid:   ld      hl, #_city_page
        ld      a, (_city_batch + BATCH_TRAILS_END)
        ld      l, a
        add     a, #3
        ld      (_city_batch + BATCH_TRAILS_END), a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      (hl), c
        ld      h, d
        ld      l, e
        inc     b
warn_on:
        dec     b
        jr      z, warned
        breathe
        use     LAYER_QUEUE
        set     TRAIL_JAM_BIT, (hl)
        go_on   warned
        jr      warn_on
warned: ld      h, d
        ld      l, e
        use     LAYER_QUEUE
        ret

_kernel_arrive::
        ld      hl, #_city_batch + BATCH_PEAK
        ld      a, (hl+)
        ld      d, a
        ld      e, (hl)
        ld      (hl), #0
next_trail:
        ld      a, e
        sub     a, #3
        jr      nc, 1$
        ld      a, d
        ld      (_city_batch + BATCH_PEAK), a
        ret
1$:     ld      e, a
        ld      hl, #_city_page
        ld      l, a
        ld      a, (hl+)
        ld      b, (hl)
        inc     l
        ld      c, (hl)
        ld      h, b
        ld      l, a
        ld      b, #0           ; the trips that have been picked up
arrive_on:
        breathe
        use     LAYER_QUEUE
        ld      a, (hl)
        ld      (hl), #0
        and     a, #0x7F
        dec     a               ; TRAIL_MARKED
        add     a, b
        ld      b, a
        add_load
        go_on   next_trail
        dec     c
        jr      nz, arrive_on
        use     LAYER_QUEUE
        ld      a, (hl)
        add     a, b
        ld      (hl), a
        jp      next_trail
