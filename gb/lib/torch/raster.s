; The scanline method's interrupts. The window is black, and covers each line from the circle's right edge on. It
; is moved between lines, so nothing here depends on when a pixel is drawn.
        .module raster
        .include "gb/lib/hardware.inc"

LCDC_BG_MAP_1 = 0x08
LCDC_WINDOW_ON = 0x20
OPCODE_INC_A = 0x3C
OPCODE_DEC_A = 0x3D
NO_RUN = 255
; In a Screen.
SCREEN_SPLIT = 5

        .area   _PAGE_TAIL
_torch_rasters::
        .ds     2 * 45

        .area   _DATA
_raster_next::
        .ds     2
; Of the frame that shows.
raster: .ds     2
scroll: .ds     2
split:  .ds     1

        .area   _HRAM
; A copy of trace_line, whose operands are its state.
tracer: .ds     18
EDGE = 2
WAY = 8
END = 12

        .area   _CODE

; In each HBlank of a run. 41 M-cycles, with the call.
trace_line:
        push    af
        ld      a, (0)
        ldh     (WX), a
        ldh     a, (tracer + EDGE)
        inc     a
        ldh     (tracer + EDGE), a
        cp      a, #0
        jp      z, end_run
        pop     af
        reti
trace_line_end:

_raster_start::
        di
        ld      hl, #trace_line
        ld      de, #tracer
        ld      bc, #trace_line_end - trace_line
        ; It may be there already, and running.
        ld      a, (de)
        or      a, a
        call    z, memory_copy
        ld      de, #begin_frame
        jr      set_top

_raster_stop::
        di
        ld      de, #0
set_top:
        ld      hl, #next_top_hook
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        reti

; In VBlank, after the library has set up the top of the screen. In: carry set for a new frame. Clobbers all.
begin_frame:
        ld      hl, #raster
        jr      nc, 1$
        ld      a, (_raster_next)
        ld      (hl+), a
        ld      a, (_raster_next + 1)
        ld      (hl+), a
        ldh     (tracer + EDGE + 1), a
        ldh     a, (SCY)
        ld      (hl+), a
        ldh     a, (SCX)
        ld      (hl+), a
        ld      a, (_screen + SCREEN_SPLIT)
        ld      (hl), a
        ld      hl, #raster
1$:     ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ldh     (SCY), a
        ld      a, (hl)
        ldh     (SCX), a
        xor     a, a
        ldh     (WY), a
        ld      a, (de)
        ldh     (WX), a
        ; On the CGB, LCDC's bit 0 would let the map's tiles show through the sprites.
        ld      a, (_is_cgb)
        ld      hl, #LCDC
        xor     a, (hl)
        or      a, #LCDC_WINDOW_ON
        ld      (hl), a
        ld      h, d
        ld      l, e
        inc     l
        ld      a, #OPCODE_INC_A
        call    await_run
        ret     nz
; Sets up the bottom run, or else the split. Clobbers A, HL.
await_bottom:
        ld      a, (raster)
        add     a, #4
        ld      l, a
        ldh     a, (tracer + EDGE + 1)
        ld      h, a
        ld      a, #OPCODE_DEC_A
        call    await_run
        ret     nz
await_split:
        ld      a, (split)
        dec     a
        ld      hl, #on_text
        jr      await

; In: HL points at a Run, A the instruction that steps through it. Out: Z set if there is no such run.
; Clobbers A, HL.
await_run:
        ldh     (tracer + WAY), a
        ld      a, (hl+)
        cp      a, #NO_RUN
        ret     z
        push    af
        ld      a, (hl+)
        ldh     (tracer + EDGE), a
        ld      a, (hl)
        ldh     (tracer + END), a
        pop     af
        ld      hl, #on_run
; In: A line, HL handler. Keeps the flags.
await:  ldh     (LYC), a
        ld      a, l
        ldh     (stat_jump + 1), a
        ld      a, h
        ldh     (stat_jump + 2), a
        ret

; At the start of the line before a run. It must be in time for that line's HBlank.
on_run: push    af
        ld      a, #STAT_ON_HBLANK
        ldh     (STAT), a
        ld      a, #<tracer
        ldh     (stat_jump + 1), a
        ld      a, #>tracer
        ldh     (stat_jump + 2), a
        pop     af
        reti

leave:  pop     hl
        pop     af
        reti

end_run:
        push    hl
        ; On a DMG, a write to STAT can itself ask for the interrupt.
        ld      a, #STAT_ON_LYC
        ldh     (STAT), a
        ld      hl, #IF
        res     1, (hl)
        ldh     a, (tracer + WAY)
        cp      a, #OPCODE_INC_A
        ld      hl, #leave
        push    hl
        jr      z, await_bottom
        jr      await_split

; The window is taken, so the background shows the text, from the rows of its tile map that are below the screen.
on_text:
        push    af
        push    hl
        push    bc
        push    de
        ld      a, (split)
        cpl
        add     a, #VBLANK_LINE + 1
        ld      d, a
        ldh     a, (low_lcdc)
        and     a, #~LCDC_WINDOW_ON
        or      a, #LCDC_BG_MAP_1
        ld      e, a
        call    palette_aim_below_split
1$:     ldh     a, (STAT)
        and     a, #STAT_BUSY
        jr      nz, 1$
        ldh     (SCX), a
        ld      a, d
        ldh     (SCY), a
        ld      a, e
        call    begin_low
        pop     de
        pop     bc
        jr      leave
