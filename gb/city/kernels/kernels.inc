; What the kernels share. rules/kernels.h says what each does, and tests/games/city_model holds them to the C in
; rules/kernels. Those that C calls take SDCC's arguments, and clobber all registers.
        .include "gb/city/layers.inc"

; The members of city_lot.
LOT_CELL = 0
LOT_KIND = 2
LOT_FIRST = 3
LOT_ROW_BITS = 5
LOT_ROW = 6
LOT_ROWS_LEFT = 7
LOT_CELLS_LEFT = 8

; Points HL at the cell that is stored at `where`. Clobbers A.
        .macro  load_cell where
        ld      hl, #where
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, h
        add     a, #LAYER_PAGE
        ld      h, a
        .endm

; Moves a walk (rows.s) on, or returns 0 at its end. It pushes the walk. Out: HL points at the lot, C its kind.
        .macro  take_lot
        call    walk_on
        ret     z
        push    bc
        push    de
        push    hl
        dec     hl
        ld      c, a
        .endm

        .macro  pop_walk
        pop     hl
        pop     de
        pop     bc
        .endm

; ---- The queue. DE points at its head and BC at its tail. ----

; An entry is a cell's address, with this added to its high byte for each turn that it has yet to take.
TURN = 0x10

; Queues L, and the high byte in `queue_entry`. It leaves LAYER_QUEUE showing. Clobbers A.
        .macro  enqueue
        use     LAYER_QUEUE
        ld      a, l
        ld      (bc), a
        inc     c
        ldh     a, (queue_entry)
        ld      (bc), a
        inc     c
        call    z, queue_turn_tail_page
        .endm

; The same for the cell at HL, with no wait.
        .macro  enqueue_cell
        use     LAYER_QUEUE
        ld      a, l
        ld      (bc), a
        inc     c
        ld      a, h
        add     a, #TURN
        ld      (bc), a
        inc     c
        call    z, queue_turn_tail_page
        .endm

; Takes an entry into HL, less a turn. Out: A is H. It leaves LAYER_QUEUE showing.
        .macro  dequeue
        use     LAYER_QUEUE
        ld      a, (de)
        ld      l, a
        inc     e
        ld      a, (de)
        inc     e
        call    z, queue_turn_head_page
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
