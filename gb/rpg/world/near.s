; Finding the actors that need a puppet.
        .module near
        .include "gb/lib/map/kernels.inc"
        .include "gb/rpg/world/puppets.inc"

WORTH_FAR = 3                   ; one less for a near actor, and one less again if it was drawn

        .area   _DATA
_near_cells::
        .ds     6
_spare_worth::
        .ds     1
spare:  .ds     1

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

; In: A puppet. Out: A its worth, or 0 if a script is moving it. Clobbers C, DE, HL.
worth_of:
        call    open_puppet
        ld      a, #WORTH_FAR
        ret     z
        xor     a, a
        bit     SCRIPTED_BIT, (hl)
        ret     nz
        ld      a, e
        sub     a, #PUPPET_SHAPE - PUPPET_WAS_DRAWN
        ld      e, a
        ld      a, (de)
        push    af
        ld      de, #-ACTOR_FLAGS
        add     hl, de
        ld      d, h
        ld      e, l
        call    _actor_is_near
        pop     de
        ld      a, #WORTH_FAR
        ret     z
        dec     a
        inc     d
        dec     d
        ret     z
        dec     a
        ret

; In: A number. Out: A.
_puppets_find_spare::
        ld      c, a
        ld      hl, #_spare_worth
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, (_puppet_limit)
        ld      b, a
        jr      3$
1$:     inc     c
        ld      a, (_puppet_limit)
        dec     a
        cp      a, c
        jr      nc, 2$
        ld      c, #1
2$:     ld      a, c
        push    bc
        call    worth_of
        pop     bc
        ld      hl, #_spare_worth
        cp      a, (hl)
        jr      c, 3$
        jr      z, 3$
        ld      (hl+), a
        ld      (hl), c
        cp      a, #WORTH_FAR
        jr      z, 4$
3$:     dec     b
        jr      nz, 1$
4$:     ld      a, (spare)
        ret
