; Setting off for the next cell.
        .module steps
        .include "gb/lib/map/kernels.inc"
        .include "gb/rpg/world/puppets.inc"

; Left and up are the odd facings; left and right are 1 and 2.
BACKWARDS_BIT = 0

        .area   _DATA
_step_to::
        .ds     4

        .area   _CODE_2

; In: A facing. Out: BC 0 for across and 2 for down, and D the facing. Clobbers A.
axis_of:
        ld      d, a
        inc     a
        cpl
        and     a, #2
        ld      c, a
        ld      b, #0
        ret

; In: DE actor. Out: A.
_step_aim::
        ld      hl, #_step_to
        .rept   4
        ld      a, (de)
        ld      (hl+), a
        inc     de
        .endm
        inc     de
        ld      a, (de)
; In: A facing. Out: A.
_step_further::
        call    axis_of
        ld      hl, #_map_header + MAP_COLUMNS
        add     hl, bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        push    hl
        ld      hl, #_step_to
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        bit     BACKWARDS_BIT, d
        pop     de
        jr      z, 2$
        or      a, b
        ld      a, #1
        jr      nz, 1$
        ld      b, d
        ld      c, e
        ld      a, (_map_header + MAP_WRAP)
1$:     dec     bc
        jr      4$
2$:     inc     bc
        ld      a, c
        cp      a, e
        jr      nz, 3$
        ld      a, b
        cp      a, d
3$:     ld      a, #1
        jr      nz, 4$
        ld      bc, #0
        ld      a, (_map_header + MAP_WRAP)
4$:     ld      (hl), b
        dec     hl
        ld      (hl), c
        ret

; In: DE actor.
_step_take::
        ld      hl, #_step_to
        .rept   4
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        ld      h, d
        ld      l, e
        inc     hl
        ld      a, (hl+)
        call    axis_of
        ld      a, (_map_header + MAP_CELL)
        ld      (hl+), a
        .rept   4
        inc     hl
        .endm
        ld      a, (hl)
        swap    a
        inc     a
        ld      l, a
        ld      h, #>_puppets
        ld      a, #1
        bit     BACKWARDS_BIT, d
        jr      z, 1$
        ld      a, #-1
1$:     ld      (hl+), a
        ld      a, l
        add     a, c
        inc     a
        ld      (hl), a
        ret

; In: DE points at a Cell. Out: BC the actor that is there, or 0. 15 M-cycles for an actor in another column.
_actor_at::
        ld      a, (de)
        ld      c, a
        ld      a, (_actor_count)
        ld      b, a
        ld      hl, #_actors
1$:     ld      a, (hl)
        cp      a, c
        jr      z, 3$
2$:     ld      a, l
        add     a, #ACTOR_SIZE
        ld      l, a
        jr      nc, 5$
        inc     h
5$:     dec     b
        jr      nz, 1$
        ld      c, b
        ret
3$:     push    hl
        push    de
        .rept   3
        inc     hl
        inc     de
        ld      a, (de)
        cp      a, (hl)
        jr      nz, 4$
        .endm
        inc     hl
        ld      a, (hl)
        cpl
        and     a, #1 << PRESENT_BIT
4$:     pop     de
        pop     hl
        jr      nz, 2$
        ld      b, h
        ld      c, l
        ret
