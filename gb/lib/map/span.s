; Moving the view along one direction, which happens in every frame.
        .module span
        .include "gb/lib/map/kernels.inc"

LONGEST_STEP = 8

; Each is a Span (internal.h), whose first member is public.
        .area   _DATA
_map_x::
_span_x::
        .ds     8
_map_y::
_span_y::
        .ds     8

        .area   _CODE_1

; In: DE points at a Span, BC where it is wanted. Out: A how far it has moved. 15 M-cycles if it is there, and
; about 70 if not.
_span_approach::
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        sub     a, b
        jr      nz, 1$
        ld      a, e
        sub     a, c
        ret     z
1$:     push    hl
        ld      a, (_map_header + MAP_WRAP)
        or      a, a
        jr      nz, wraps
        call    stop_at_edges
        ; Nearly always it is within a step, and so arrives.
        ld      a, c
        sub     a, e
        ld      l, a
        ld      a, b
        sbc     a, d
        ld      h, a
        ld      a, l
        add     a, #LONGEST_STEP
        jr      nc, 2$
        inc     h
2$:     cp      a, #2 * LONGEST_STEP + 1
        jr      nc, 3$
        ld      a, h
        or      a, a
        jr      nz, 3$
        ld      a, l
        pop     hl
        dec     hl
        ld      (hl), b
        dec     hl
        ld      (hl), c
        ret
3$:     call    subtract
        call    take_step
store:  pop     hl
        dec     hl
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        ld      a, c
        ret

wraps:  call    subtract
        .rept   4
        inc     hl
        .endm
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        push    de
        ld      d, h
        ld      e, l
        ; By the shortest way: bring the distance plus half the size into the map.
        srl     h
        rr      l
        push    hl
        add     hl, bc
        call    bring_within
        ld      b, h
        ld      c, l
        ld      h, d
        ld      l, e
        pop     de
        call    subtract
        pop     de
        call    take_step
        push    de
        ld      d, h
        ld      e, l
        pop     hl
        call    bring_within
        ld      d, h
        ld      e, l
        jr      store

; BC -= DE. Clobbers A.
subtract:
        ld      a, c
        sub     a, e
        ld      c, a
        ld      a, b
        sbc     a, d
        ld      b, a
        ret

; In: BC distance. Out: C as much of it as one step takes, which is added to DE. Clobbers A, B.
take_step:
        ld      a, c
        add     a, #LONGEST_STEP
        ld      a, b
        adc     a, #0
        jr      nz, 1$
        ld      a, c
        add     a, #LONGEST_STEP
        cp      a, #2 * LONGEST_STEP + 1
        jr      c, 2$
1$:     bit     7, b
        ld      bc, #LONGEST_STEP
        jr      z, 2$
        ld      bc, #-LONGEST_STEP
2$:     ld      a, e
        add     a, c
        ld      e, a
        ld      a, d
        adc     a, b
        ld      d, a
        ret

; HL modulo DE, for an HL that is not far outside. Clobbers A.
bring_within:
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        add     a, a
        jr      nc, bring_within
1$:     add     hl, de
        bit     7, h
        jr      nz, 1$
        ret

        .area   _CODE

; In: DE wanted. Out: BC.
_map_stop_x::
        ld      hl, #_span_x + 2
        jr      stop_of
_map_stop_y::
        ld      hl, #_span_y + 2
stop_of:
        ld      b, d
        ld      c, e
; In: BC wanted, HL points at a Span's `least`. Out: BC. Clobbers A, HL.
stop_at_edges:
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        add     a, a
        jr      c, 1$
        inc     hl
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        add     a, a
        ret     nc
1$:     ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
        ret
