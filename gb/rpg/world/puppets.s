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
_puppet_view::
        .ds     8
first_drawn:                    ; less 1
        .ds     1

        .area   _CODE_2

; Adds the signed byte at HL to the word after it, and leaves HL at that word's high byte.
        .macro  add_speed ?still
        ld      a, (hl+)
        or      a, a
        jr      z, still
        ld      e, a
        add     a, a
        sbc     a, a
        ld      d, a
        ld      a, e
        add     a, (hl)
        ld      (hl+), a
        ld      a, d
        adc     a, (hl)
        ld      (hl-), a
still:  inc     l
        .endm

; About 40 M-cycles a puppet.
_puppets_advance::
        ld      a, (_puppet_count)
        ld      b, a
        ld      hl, #_puppets
advance_next:
        ld      a, (hl)
        or      a, a
        jr      z, advanced
        dec     a
        ld      (hl+), a
        add_speed
        inc     l
        add_speed
advanced:
        ld      a, l
        or      a, #PUPPET_SIZE - 1
        inc     a
        ld      l, a
        dec     b
        jr      nz, advance_next
        ret

; Finds where a position is on screen, across a wrapped edge too. In: HL points at it. Out: E the pixel plus 16,
; or a jump to `unseen`. Clobbers A, D, L.
        .macro  to_screen view, limit, ?near, ?ahead, ?wrapped, ?seen
        ld      a, (view)
        add     a, (hl)
        ld      e, a
        inc     l
        ld      a, (view + 1)
        adc     a, (hl)
        ld      d, a
        jr      nz, near
        ld      a, e
        cp      a, #limit
        jr      c, seen
near:   ld      a, (view + 2)
        bit     7, d
        jr      z, ahead
        add     a, e
        ld      e, a
        ld      a, (view + 3)
        adc     a, d
        jr      wrapped
ahead:  push    bc
        ld      c, a
        ld      a, (view + 3)
        ld      b, a
        ld      a, e
        sub     a, c
        ld      e, a
        ld      a, d
        sbc     a, b
        pop     bc
wrapped:
        jr      nz, unseen
        ld      a, e
        cp      a, #limit
        jr      nc, unseen
seen:
        .endm

; In: A puppet, C bytes of OAM in use. Out: C. Clobbers all else. About 110 M-cycles.
draw_one:
        swap    a
        add     a, #PUPPET_ATTRIBUTES
        ld      l, a
        ld      h, #>_puppets
        bit     UNUSED_BIT, (hl)
        jr      nz, unseen
        dec     l
        dec     l
        to_screen _puppet_view+4, 160
        jr      seen_down
unseen: ld      a, l
        and     a, #-PUPPET_SIZE
        add     a, #PUPPET_WAS_DRAWN
        ld      l, a
        ld      (hl), #0
        ret
seen_down:
        ld      b, e
        ld      a, l
        sub     a, #PUPPET_Y + 1 - PUPPET_X
        ld      l, a
        to_screen _puppet_view, 176
        ld      a, l
        add     a, #PUPPET_WAS_DRAWN - PUPPET_X - 1
        ld      l, a
        ld      (hl), h
        dec     l
        ; From here B is the sprite's Y, D its X, and HL points into the puppet and then into OAM.
        ld      a, e
        sub     a, #8
        ld      d, a
        ld      a, (hl-)
        push    af
        ld      e, (hl)
        bit     UNUSED_BIT, a
        jr      z, wide
        inc     d
        inc     d
        inc     d
        inc     d
wide:   ld      a, l
        rrca
        rrca
        and     a, #0x3C
        ld      h, #>_shadow_oam
        ld      l, c
        ld      c, a
        ld      a, b
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        pop     af
        bit     UNUSED_BIT, a
        jr      nz, drawn
        ld      e, a
        ld      a, b
        ld      (hl+), a
        ld      a, d
        add     a, #8
        ld      (hl+), a
        ld      a, c
        add     a, #2
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
drawn:  ld      c, l
        ret

_puppets_draw::
        xor     a, a
        ld      c, a
        call    draw_one
        ld      a, (_puppet_count)
        dec     a
        jr      z, 4$
        ld      d, a            ; the last
        ld      e, a            ; how many are left
        ld      a, (first_drawn)
1$:     cp      a, d
        jr      c, 2$
        xor     a, a
2$:     inc     a
        push    af
        push    de
        call    draw_one
        pop     de
        pop     af
        dec     e
        jr      nz, 1$
        ; That has gone full circle. Starting one further on makes the hardware drop each in turn.
        ld      b, a
        ld      a, c
        cp      a, #SAFE_ON_SCREEN * 8 + 1
        jr      c, 4$
        ld      a, b
        cp      a, d
        jr      c, 3$
        xor     a, a
3$:     inc     a
        ld      (first_drawn), a
4$:     ld      a, c
        ld      (_shadow_oam_used), a
        jp      _sprites_end
