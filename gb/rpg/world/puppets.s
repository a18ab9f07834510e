; Moving and drawing the puppets (internal.h), which is most of the overworld's work in a frame.
        .module puppets
        .include "gb/rpg/world/puppets.inc"

; With more on screen, a line may have too many.
SAFE_ON_SCREEN = 5

        .area   _PAGES
_puppets::
        .ds     256

        .area   _DATA
_puppet_count::
        .ds     1
first_drawn:                    ; the low byte of its address
        .ds     1

        .area   _HRAM
_puppet_view::
        .ds     8
draw_end:
        .ds     1

        .area   _CODE_2

; 13 M-cycles for a puppet that has nothing to do, and 30 for one that moves.
_puppets_advance::
        ld      a, (_puppet_count)
        ld      b, a
        ld      h, #>_puppets
        xor     a, a
1$:     ld      c, a
        ld      l, a
        ld      a, (hl)
        or      a, a
        jr      z, 3$
        dec     a
        ld      (hl+), a
        ld      a, (hl+)
        ld      l, (hl)
        bit     7, a
        jr      nz, 2$
        add     a, (hl)
        ld      (hl+), a
        jr      nc, 3$
        inc     (hl)
        jr      3$
2$:     add     a, (hl)
        ld      (hl+), a
        jr      c, 3$
        dec     (hl)
3$:     ld      a, c
        add     a, #PUPPET_SIZE
        dec     b
        jr      nz, 1$
        ret

; Finds where a position is on screen. In: HL points at it. Out: `to` the pixel plus 16, and HL past it; or a
; jump to `unseen`. Clobbers A.
        .macro  to_screen to, view, limit, ?across, ?seen
        ldh     a, (view)
        add     a, (hl)
        ld      to, a
        inc     l
        ldh     a, (view + 1)
        adc     a, (hl)
        jr      nz, across
        ld      a, to
        cp      a, #limit
        jr      c, seen
        xor     a, a
across: push    bc
        ld      b, a
        ld      a, to
        ld      c, #<(view + 2)
        call    across_edge
        pop     bc
        jr      nz, unseen
        cp      a, #limit
        jr      nc, unseen
        ld      to, a
seen:   inc     l
        .endm

; The same position one period nearer, on a map that wraps. In: BA position, C the period's address in HRAM.
; Out: A its low byte, and Z set if the high one is 0. Clobbers BC.
across_edge:
        push    hl
        ld      l, c
        ld      h, #0xFF
        bit     7, b
        jr      z, 1$
        add     a, (hl)
        ld      c, a
        inc     l
        ld      a, b
        adc     a, (hl)
        jr      2$
1$:     sub     a, (hl)
        ld      c, a
        inc     l
        ld      a, b
        sbc     a, (hl)
2$:     ld      a, c
        pop     hl
        ret

unseen: ld      a, l
        and     a, #-PUPPET_SIZE
        add     a, #PUPPET_WAS_DRAWN
        ld      l, a
        ld      (hl), #0
        jp      draw_next

; Draws puppets from one up to another. In: A and B the low bytes of their addresses, DE the next entry of OAM.
; Out: DE. Clobbers all else. 100 M-cycles for each that is on screen.
draw_between:
        ld      l, a
        ld      a, b
        ldh     (draw_end), a
        ld      h, #>_puppets
        ld      a, l
        jp      draw_test
draw_one:
        ld      a, l
        add     a, #PUPPET_X
        ld      l, a
        to_screen c, _puppet_view, 176
        to_screen b, _puppet_view+4, 160
        bit     UNUSED_BIT, (hl)
        jr      nz, unseen
        ld      a, (_dark_radius)
        or      a, a
        jr      nz, in_the_dark
is_lit:
        ; A left half on its own is centred.
        inc     l
        ld      a, (hl+)
        and     a, #1 << UNUSED_BIT
        rrca
        add     a, c
        sub     a, #8
        ld      c, a
        ld      a, b
        ld      (de), a
        inc     e
        ld      a, c
        ld      (de), a
        inc     e
        ld      (hl), h
        ld      a, l
        rrca
        rrca
        and     a, #0x3C
        ld      (de), a
        inc     e
        dec     l
        dec     l
        ld      a, (hl+)
        ld      (de), a
        inc     e
        bit     UNUSED_BIT, (hl)
        jr      nz, draw_next
        ld      a, b
        ld      (de), a
        inc     e
        ld      a, c
        add     a, #8
        ld      (de), a
        inc     e
        ld      a, l
        rrca
        rrca
        and     a, #0x3E
        ld      (de), a
        inc     e
        ld      a, (hl)
        ld      (de), a
        inc     e
draw_next:
        ld      a, l
        or      a, #PUPPET_SIZE - 1
        inc     a
draw_test:
        ld      l, a
        ldh     a, (draw_end)
        cp      a, l
        jp      nz, draw_one
        ret

; C and B are the sprite's top left, plus 16.
in_the_dark:
        push    hl
        push    de
        ld      a, b
        sub     a, #8
        ld      e, a
        ld      a, c
        sub     a, #8
        call    _torch_lights
        pop     de
        pop     hl
        jp      nz, is_lit
        jp      unseen

_puppets_draw::
        ld      a, (_shadow_oam_used)
        ld      e, a
        ld      d, #>_shadow_oam
        xor     a, a
        ld      b, #PUPPET_SIZE
        call    draw_between
        ld      a, (_puppet_count)
        dec     a
        jr      z, 3$
        ; The address of the last, which is as far as the first can be.
        swap    a
        ld      hl, #first_drawn
        cp      a, (hl)
        jr      c, 1$
        inc     (hl)
        dec     (hl)
        jr      nz, 2$
1$:     ld      (hl), #PUPPET_SIZE
2$:     add     a, #PUPPET_SIZE
        ld      b, a
        ld      a, (hl)
        push    af
        call    draw_between
        pop     bc
        ld      a, #PUPPET_SIZE
        cp      a, b
        call    nz, draw_between
3$:     ld      a, e
        ld      (_shadow_oam_used), a
        ; Starting one further on in each frame makes the hardware drop each in turn.
        cp      a, #SAFE_ON_SCREEN * 8 + 1
        jr      c, 4$
        ld      hl, #first_drawn
        ld      a, (hl)
        add     a, #PUPPET_SIZE
        ld      (hl), a
4$:     jp      _sprites_end
