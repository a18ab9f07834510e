; Searching a row's places where they lie in ROM (places.c).
        .module spans

SPAN_SIZE = 12

        .area   _DATA
_span_found::
        .ds     SPAN_SIZE

        .area   _CODE

; Copies the next span that holds a cell to span_found, and moves past it. In: DE points at a Far to the spans,
; BC the cell's x. Clobbers all. 27 M-cycles for each span that it passes.
_spans_find::
        push    de
        ld      h, d
        ld      l, e
        ld      d, b
        ld      e, c
        call    far_open
        push    bc
        jr      2$
1$:     ld      bc, #SPAN_SIZE - 3
        add     hl, bc
2$:     ld      a, e
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        ld      b, a
        inc     hl
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        jr      nc, 1$
        ld      bc, #-3
        add     hl, bc
        ld      de, #_span_found
        ld      bc, #SPAN_SIZE
        call    memory_copy
        pop     de
        call    bank_set
        ld      a, l
        ld      b, h
        pop     hl
        ld      (hl+), a
        ld      (hl), b
        ret
