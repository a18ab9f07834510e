; Drawing a frame of a sheet (sprite_sheet.h).
        .module sprite_show

OAM_SIZE = 160
OAM_LEFT = 8
OAM_TOP = 16
; A frame is at most this wide and high, so a position from -LONGEST_SIDE to the screen's edge fits a byte.
LONGEST_SIDE = 48
METASPRITE_END = 0x80
FLIP_X_BIT = 5
SHEET_FIRST_TILE = 4

        .area   _DATA
_sprite_style::
        .ds     1
first_tile:
        .ds     1
first_palette:
        .ds     1

        .area   _CODE

; In: DE the sheet, A the frame; x and y on the stack. Clobbers all.
_sprite_show::
        ld      c, a
        call    draw
        pop     hl
        add     sp, #4
        jp      (hl)

; In: HL points at a coordinate, B the screen's size. Out: carry if it is near the screen, and then A its low
; byte and HL past it. Clobbers B.
is_near:
        ld      a, (hl+)
        add     a, #LONGEST_SIDE
        push    af
        ld      a, (hl+)
        adc     a, #0
        jr      nz, 1$
        pop     af
        sub     a, b
        ld      b, a
        jr      c, 2$
        cp      a, #LONGEST_SIDE
2$:     dec     hl
        dec     hl
        ld      a, (hl+)
        inc     hl
        ret
1$:     pop     af
        or      a, a
        ret

; In: DE the sheet, C the frame; x and y above two return addresses. Clobbers all.
draw:   ldhl    sp, #4
        ld      b, #160
        call    is_near
        ret     nc
        ld      b, #144
        call    is_near
        ret     nc
        add     a, #OAM_TOP
        ld      b, a
        ld      hl, #SHEET_FIRST_TILE
        add     hl, de
        ld      a, (hl+)
        ld      (first_tile), a
        ld      a, (hl+)
        ld      (first_palette), a
        push    hl
        inc     hl
        inc     hl
        ld      a, c
        cp      a, (hl)
        pop     hl
        ret     nc
        ; A mirrored frame counts leftwards from its last column.
        ld      a, (_sprite_style)
        bit     FLIP_X_BIT, a
        ld      a, #OAM_LEFT
        jr      z, 1$
        ld      a, (hl)
1$:     ldhl    sp, #4
        add     a, (hl)
        ld      h, d
        ld      l, e
        ld      d, b
        ld      e, a
        push    de
        ld      e, c
        call    far_open
        ld      a, h
        or      a, a
        jr      z, 6$
        push    hl
        ld      d, #0
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        pop     hl
        add     hl, de
        pop     de
        push    bc
        ld      b, d
        ld      c, e
        ld      a, (_shadow_oam_used)
        ld      e, a
        ld      d, #>_shadow_oam

        ; HL the next part, DE the next entry, B and C the frame's y and x.
2$:     ld      a, e
        cp      a, #OAM_SIZE
        jr      nc, 5$
        ld      a, (hl+)
        cp      a, #METASPRITE_END
        jr      z, 5$
        add     a, b
        ld      (de), a
        inc     e
        ld      a, (_sprite_style)
        bit     FLIP_X_BIT, a
        ld      a, (hl+)
        jr      z, 3$
        cpl
        inc     a
3$:     add     a, c
        ld      (de), a
        inc     e
        ld      a, (first_tile)
        add     a, (hl)
        inc     hl
        ld      (de), a
        inc     e
        ld      a, (_sprite_style)
        xor     a, (hl)
        inc     hl
        push    hl
        ld      hl, #first_palette
        add     a, (hl)
        pop     hl
        ld      (de), a
        inc     e
        jr      2$

5$:     ld      a, e
        ld      (_shadow_oam_used), a
        pop     de
        jp      bank_set

        ; The sheet is not loaded.
6$:     pop     de
        ld      d, b
        ld      e, c
        jp      bank_set
