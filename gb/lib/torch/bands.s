; A circle's sprites, and what it lights.
        .module bands

; In a Circle.
CIRCLE_WIDTHS = 21
SOLID_TILE = 30
LARGEST = 48
FLIP_X = 0x20
FLIP_Y = 0x40
GLOW_ATTRIBUTES = 0x97          ; behind the background, in OBP1 and the last palette
OAM_SIZE = 160
WX_HIDDEN = 167

        .area   _HRAM
; The band: as a Band, and then where it is.
band_start:
        .ds     1
band_counts:
        .ds     2
first_arc:
        .ds     1
arc_count:
        .ds     1
first_tile:
        .ds     1
below:  .ds     1               ; OAM's Y for the half below the centre
above:  .ds     1
attributes:
        .ds     1
_edges_centre::
        .ds     1

        .area   _CODE

; One side of the band, both halves. In: B count, C OAM's X of the first, D from one to the next, HL the next
; entry. Out: HL. Clobbers all else. 55 M-cycles a pair.
draw_side:
        ldh     a, (first_arc)
        cpl
        ld      e, a
1$:     inc     e
        ; Past either edge of the screen it is not wanted.
        ld      a, c
        dec     a
        cp      a, #167
        jr      nc, 3$
        ld      a, l
        cp      a, #OAM_SIZE - 4
        ret     nc
        push    de
        ldh     a, (arc_count)
        ld      d, a
        ld      a, e
        cp      a, d
        ld      d, #SOLID_TILE
        jr      nc, 2$
        ldh     a, (first_tile)
        add     a, e
        add     a, e
        ld      d, a
2$:     ldh     a, (below)
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ldh     a, (attributes)
        ld      (hl+), a
        ld      e, a
        ldh     a, (above)
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, e
        or      a, #FLIP_Y
        ld      (hl+), a
        pop     de
3$:     ld      a, c
        add     a, d
        ld      c, a
        dec     b
        jr      nz, 1$
        ret

; In: A x, E y.
_glow_draw::
        ld      (_torch_x), a
        ld      a, e
        ld      (_torch_y), a
        ld      de, #_torch_circle
        ld      a, #GLOW_ATTRIBUTES
; In: DE circle, A attributes.
_bands_draw::
        ldh     (attributes), a
        ld      a, (_torch_y)
        ldh     (above), a
        add     a, #16
        ldh     (below), a
        ld      a, (_shadow_oam_used)
        ld      l, a
        ld      h, #>_shadow_oam
        inc     de
        ld      a, (de)
        inc     de
        inc     de
next_band:
        push    af
        ld      c, #<band_start
        .rept   6
        ld      a, (de)
        ldh     (c), a
        inc     de
        inc     c
        .endm
        push    de
        ldh     a, (band_start)
        ld      e, a
        push    de
        ld      a, (_torch_x)
        sub     a, e
        ld      c, a
        ld      d, #-8
        ldh     a, (band_counts)
        ld      b, a
        call    draw_side
        pop     de
        ldh     a, (band_counts + 1)
        or      a, a
        jr      z, 1$
        ld      b, a
        ld      a, (_torch_x)
        add     a, e
        ld      d, #8
        add     a, d
        ld      c, a
        call    flip_x
        call    draw_side
        call    flip_x
1$:     pop     de
        ldh     a, (below)
        add     a, #16
        ldh     (below), a
        ldh     a, (above)
        sub     a, #16
        ldh     (above), a
        pop     af
        dec     a
        jr      nz, next_band
        ld      a, l
        ld      (_shadow_oam_used), a
        ret

; Copies the sprites so far to a sprites_page. In: A the page. Clobbers all. 22 M-cycles a sprite.
_bands_keep::
        ld      d, a
        ld      e, #0
        ld      h, a
        ld      l, #OAM_SIZE
        ld      (hl), l
        ld      hl, #_shadow_oam
        ld      a, (_shadow_oam_used)
        ld      c, a
1$:     .rept   8
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        ld      a, e
        cp      a, c
        jr      c, 1$
        ret

flip_x: ldh     a, (attributes)
        xor     a, #FLIP_X
        ldh     (attributes), a
        ret

; In: DE to, BC circle. The DMG cannot begin the window in the last column, and mGBA forgets the window for a
; whole frame if it begins further out than WX_HIDDEN.
_edges_fill::
        ld      a, (bc)
        push    af
        add     a, #CIRCLE_WIDTHS - 1
        ld      l, a
        ld      h, #0
        add     hl, bc
        inc     bc
        inc     bc
        ld      a, (bc)
        ld      b, a
        ldh     a, (_edges_centre)
        ld      c, a
        inc     b
        jr      2$
1$:     ld      a, (hl-)
        call    3$
2$:     dec     b
        jr      nz, 1$
        pop     af
3$:     add     a, c
        cp      a, #WX_HIDDEN - 1
        jr      c, 4$
        ld      a, #WX_HIDDEN
4$:     ld      (de), a
        inc     e
        ret

; How many pixels lie between one and the centre. In: A pixel, HL points at the centre. Out: A.
        .macro  from_centre ?past
        sub     a, (hl)
        jr      nc, past
        cpl
past:
        .endm

; In: A x, E y. Out: A, and Z set if it is dark. Keeps BC.
_torch_lights::
        ld      hl, #_torch_x
        from_centre
        ld      d, a
        ld      a, e
        ld      hl, #_torch_y
        from_centre
        cp      a, #LARGEST
        jr      nc, 1$
        add     a, #<(_torch_circle + CIRCLE_WIDTHS)
        ld      l, a
        adc     a, #>(_torch_circle + CIRCLE_WIDTHS)
        sub     a, l
        ld      h, a
        ld      a, d
        cp      a, (hl)
1$:     sbc     a, a
        and     a, #1
        ret
