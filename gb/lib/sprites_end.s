; Ending a frame's sprites (sprites.h).
        .module sprites_end

OAM_SIZE = 160

        .area   _DATA
_sprites_page::
        .ds     2
used_before:
        .ds     1

        .area   _CODE

; Clobbers all.
_sprites_end::
        ld      hl, #_sprites_page + 1
        ld      a, (hl)
        or      a, a
        jr      nz, end_page
        ld      (oam_page_offset), a
        inc     hl
        ld      c, (hl)
        ld      a, (_shadow_oam_used)
        ld      (hl), a
        ld      h, #>_shadow_oam
; Hides the entries that were used before and are not now. In: H the page, A bytes now, C bytes before.
hide:   cp      a, c
        ret     nc
        ld      l, a
        ld      (hl), #0
        add     a, #4
        jr      hide

end_page:
        ld      d, a
        sub     a, #>_shadow_oam
        ld      (oam_page_offset), a
        xor     a, a
        ld      (hl+), a
        ld      (hl), #OAM_SIZE
        ld      a, (_sprites_page)
        ld      e, a
        ld      l, a
        ld      h, #>_shadow_oam
        ld      a, (_shadow_oam_used)
        ld      b, a
        jr      2$
1$:     .rept   4
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
2$:     ld      a, e
        cp      a, b
        jr      c, 1$
        ld      h, d
        ld      l, #OAM_SIZE
        ld      c, (hl)
        ld      (hl), a
        jr      hide
