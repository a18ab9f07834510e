; The kernels for the queue. See kernels.inc.
        .module queue
        .include "gb/city/kernels/kernels.inc"

HEAD = 0
TAIL = 2

        .area   _HRAM
queue_entry::
        .ds     1

        .area   _CODE

; Each moves that end's high byte on, round the ring.
queue_turn_tail_page::
        inc     b
        bit     ON_LAYER, b
        ret     nz
        ld      b, #LAYER_PAGE
        ret

queue_turn_head_page::
        inc     d
        bit     ON_LAYER, d
        ret     nz
        ld      d, #LAYER_PAGE
        ret

; Out: DE, BC. Clobbers A.
queue_load::
        ld      a, (_city_queue + HEAD)
        ld      e, a
        ld      a, (_city_queue + HEAD + 1)
        add     a, #LAYER_PAGE
        ld      d, a
queue_load_tail::
        ld      a, (_city_queue + TAIL)
        ld      c, a
        ld      a, (_city_queue + TAIL + 1)
        add     a, #LAYER_PAGE
        ld      b, a
        ret

; In: DE, BC. Clobbers A.
queue_store::
        ld      a, e
        ld      (_city_queue + HEAD), a
        ld      a, d
        sub     a, #LAYER_PAGE
        ld      (_city_queue + HEAD + 1), a
queue_store_tail::
        ld      a, c
        ld      (_city_queue + TAIL), a
        ld      a, b
        sub     a, #LAYER_PAGE
        ld      (_city_queue + TAIL + 1), a
        ret

; In: DE cell.
_kernel_push::
        call    queue_load_tail
        ld      hl, #LAYER_PAGE << 8
        add     hl, de
        enqueue_cell
        jr      queue_store_tail
