; Drawing a frame of a sheet (sprite_sheet.h).
        .module sprite_show
        .include "gb/lib/hardware.inc"

OAM_SIZE = 160
OAM_LEFT = 8
OAM_TOP = 16
; A frame is at most this wide and high, so a position from -LONGEST_SIDE to the screen's edge fits a byte.
LONGEST_SIDE = 48
METASPRITE_END = 0x80
FLIP_X_BIT = 5
SHEET_FIRST_TILE = 4
SHEET_FRAME_COUNT = 8

; In: HL points at a coordinate. Out: A its low byte, HL past it. Gives up unless it is near the screen.
; Clobbers B.
        .macro  near, size, ?on, ?done
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        or      a, a
        jr      z, on
        inc     a
        jr      nz, return
        ld      a, b
        cp      a, #256 - LONGEST_SIDE
        jr      nc, done
        jr      return
on:     ld      a, b
        cp      a, #size
        jr      nc, return
done:
        .endm

; In: HL the next part, DE the next entry, B and C the frame's y and x. Out: HL and DE past them. Clobbers A.
        .macro  draw_part styled, done, ?unflipped
        ld      a, e
        cp      a, #OAM_SIZE
        jr      nc, done
        ld      a, (hl+)
        cp      a, #METASPRITE_END
        jr      z, done
        add     a, b
        ld      (de), a
        inc     e
        .if     styled
        ld      a, (_sprite_style)
        bit     FLIP_X_BIT, a
        ld      a, (hl+)
        jr      z, unflipped
        cpl
        inc     a
unflipped:
        .else
        ld      a, (hl+)
        .endif
        add     a, c
        ld      (de), a
        inc     e
        ld      a, (first_tile)
        add     a, (hl)
        inc     hl
        ld      (de), a
        inc     e
        ld      a, (first_palette)
        add     a, (hl)
        inc     hl
        .if     styled
        push    hl
        ld      hl, #_sprite_style
        xor     a, (hl)
        pop     hl
        .endif
        ld      (de), a
        inc     e
        .endm

        .area   _DATA
_sprite_style::
        .ds     1
first_tile:
        .ds     1
first_palette:
        .ds     1

        .area   _CODE

return: pop     hl
        add     sp, #4
        jp      (hl)

; In: DE the sheet, A the frame; x and y on the stack. Clobbers all.
_sprite_show::
        ld      hl, #SHEET_FRAME_COUNT
        add     hl, de
        cp      a, (hl)
        jr      nc, return
        ld      c, a
        ldhl    sp, #2
        near    160
        near    144
        add     a, #OAM_TOP
        ld      b, a
        read_bank l, h
        push    hl
        ld      hl, #SHEET_FIRST_TILE
        add     hl, de
        ld      a, (hl+)
        ld      (first_tile), a
        ld      a, (hl+)
        ld      (first_palette), a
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
        ld      e, c
        ld      c, a
        push    bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        switch_bank (hl+), (hl)
        ld      l, e
        ld      h, #0
        add     hl, hl
        add     hl, bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, bc
        ; A sheet that is not loaded has no frames.
        ld      a, b
        pop     bc
        or      a, a
        jr      z, 6$
        ld      a, (_shadow_oam_used)
        ld      e, a
        ld      d, #>_shadow_oam

        ld      a, (_sprite_style)
        or      a, a
        jr      nz, 3$
2$:     draw_part 0, 5$
        jr      2$
3$:     draw_part 1, 5$
        jr      3$

5$:     ld      a, e
        ld      (_shadow_oam_used), a
6$:     pop     hl
        switch_bank l, h
        pop     hl
        add     sp, #4
        jp      (hl)
