; Finding the actors that need a puppet.
        .module near
        .include "gb/lib/map/kernels.inc"
        .include "gb/rpg/world/puppets.inc"

        .area   _DATA
_near_cells::
        .ds     6

        .area   _CODE_2

; In: HL points at a coordinate. Out: carry set if it is in the range, and HL past it. Clobbers A, DE.
        .macro  is_within range, size, ?ahead, ?done
        ld      de, #range
        ld      a, (de)
        sub     a, (hl)
        inc     hl
        ld      c, a
        inc     de
        ld      a, (de)
        sbc     a, (hl)
        inc     hl
        jr      z, ahead
        ; The range may have its end on the other side of a wrapped edge.
        ld      d, a
        ld      a, (size)
        add     a, c
        ld      c, a
        ld      a, (size + 1)
        adc     a, d
        or      a, a
        jr      nz, done
ahead:  ld      a, (range + 2)
        ld      d, a
        ld      a, c
        cp      a, d
done:
        .endm

; In: DE actor. Out: A whether it is in `near_cells`. Keeps B.
_actor_is_near::
        ld      h, d
        ld      l, e
        is_within _near_cells, _map_header+MAP_COLUMNS
        jr      nc, answer
        is_within _near_cells+3, _map_header+MAP_COLUMNS+2
answer: sbc     a, a
        and     a, #1
        ret

; In: DE actor, A how many to look at. Out: BC the first that is there, has no puppet, and is near or has an
; errand; or 0. About 70 M-cycles for each without a puppet.
_actors_find_needy::
        ld      b, a
1$:     ld      hl, #ACTOR_PUPPET
        add     hl, de
        bit     7, (hl)
        jr      z, 2$
        ld      hl, #ACTOR_FLAGS
        add     hl, de
        bit     PRESENT_BIT, (hl)
        jr      z, 2$
        bit     SCRIPTED_BIT, (hl)
        jr      nz, 3$
        push    de
        call    _actor_is_near
        pop     de
        jr      nz, 3$
2$:     ld      hl, #ACTOR_SIZE
        add     hl, de
        ld      d, h
        ld      e, l
        dec     b
        jr      nz, 1$
        ld      de, #0
3$:     ld      b, d
        ld      c, e
        ret
