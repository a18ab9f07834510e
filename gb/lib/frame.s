; Interrupts, and showing a frame (frame.h).
        .module frame
        .include "gb/lib/hardware.inc"

; Values of frame_state, which is 0 while the game works.
READY = 1
TURNING_OFF = 2

FADE_FULL_BIT = 2

        .area   _VECTORS (ABS)
        .org    0x40
        push    af
        push    bc
        push    de
        push    hl
        jp      on_vblank
        .org    0x48
        jp      stat_jump
        ; The STAT interrupt cannot wait for the timer's.
        .org    0x50
        ei
        push    af
        push    bc
        push    de
        push    hl
        ld      hl, #timer_hook
        jp      run_hook

        .area   _HRAM
; A `jp` to the STAT interrupt's handler.
stat_jump::
        .ds     3
oam_dma:
        .ds     8
frame_state::
        .ds     1
frame_late:
        .ds     1
; LCDC and BGP above the split, and below it.
top_lcdc::
        .ds     1
top_bgp::
        .ds     1
low_lcdc::
        .ds     1
low_bgp::
        .ds     1

        .area   _DATA
_screen::
        .ds     7
_frame_count::
        .ds     2
_frames_dropped::
        .ds     2
_idle_lines::
        .ds     1
; From shadow_oam to the page that goes to OAM.
oam_page_offset::
        .ds     1
vblank_hook:
        .ds     2
timer_hook:
        .ds     2
; A routine that takes over the screen's registers and the STAT interrupt at the top of each frame, or 0. It gets
; carry set for a new frame. A change holds from the next frame that is shown.
next_top_hook::
        .ds     2
top_hook:
        .ds     2

        .area   _CODE

; Called once, with the LCD off. Turns interrupts on. Clobbers all.
frame_start::
        ld      hl, #first_hram
        ld      de, #stat_jump
        ld      bc, #first_screen - first_hram
        call    memory_copy
        ld      de, #_screen
        ld      c, #7
        call    memory_copy
        ld      a, #STAT_ON_LYC
        ldh     (STAT), a
        xor     a, a
        ldh     (IF), a
        ld      a, #0x03        ; VBlank and STAT
        ldh     (IE), a
        reti

first_hram:
        jp      on_split
        ; Only HRAM can be read while the transfer lasts. In: A page.
        ldh     (DMA), a
        ld      a, #40
1$:     dec     a
        jr      nz, 1$
        ret
first_screen:
        .db     0x47, 0, 0, 144, 7, 0xFF, 0x75

; Hands the frame to the hardware, in VBlank or with the LCD off. Clobbers all.
commit:
        ld      a, (oam_page_offset)
        add     a, #>_shadow_oam
        call    oam_dma
        call    vram_queue_flush
        call    palette_commit
        ld      hl, #next_top_hook
        ld      a, (hl+)
        ld      b, (hl)
        inc     hl
        ld      (hl+), a
        ld      (hl), b
        ld      hl, #_screen
        ld      a, (hl+)
        or      a, #0x80
        ldh     (top_lcdc), a
        ld      a, (hl+)
        ldh     (SCY), a
        ld      a, (hl+)
        ldh     (SCX), a
        ld      a, (hl+)
        ldh     (WY), a
        ld      a, (hl+)
        ldh     (WX), a
        ld      a, (hl+)
        ld      b, a
        dec     a
        ldh     (LYC), a
        ld      a, (hl)
        or      a, #0x80
        ldh     (low_lcdc), a
        inc     b
        dec     b
        ret     nz
        ldh     (top_lcdc), a
        ldh     a, (low_bgp)
        ldh     (top_bgp), a
        xor     a, a
        ldh     (palette_is_shared), a
        ret

; In: carry set for a new frame. Clobbers all.
begin_top:
        push    af
        ; A raster effect that was changed in mid-frame may have left its interrupt on.
        ld      hl, #STAT
        bit     3, (hl)
        jr      z, 2$
        ld      (hl), #STAT_ON_LYC
        ld      l, #<IF
        res     1, (hl)
2$:     ldh     a, (palette_is_shared)
        or      a, a
        call    nz, palette_above_split
        ldh     a, (top_bgp)
        ldh     (BGP), a
        ldh     a, (top_lcdc)
        ldh     (LCDC), a
        ld      hl, #top_hook
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
        jr      z, 1$
        pop     af
        jp      (hl)
1$:     ld      a, #<on_split
        ldh     (stat_jump + 1), a
        ld      a, #>on_split
        ldh     (stat_jump + 2), a
        pop     af
        ret

on_vblank:
        ldh     a, (frame_state)
        dec     a
        jr      nz, 1$
        ldh     (frame_state), a
        call    commit
        scf
        jr      3$
1$:     inc     a
        jr      nz, 2$
        ld      a, (_palette_fade)
        bit     FADE_FULL_BIT, a
        jr      nz, 2$
        ldh     a, (IE)
        ldh     (frame_late), a
        ld      hl, #_frames_dropped
        call    count_up
2$:     or      a, a
3$:     call    begin_top
        ld      hl, #_frame_count
        call    count_up
        call    joypad_sample
        ld      hl, #vblank_hook
; Ends an interrupt that pushed AF, BC, DE and HL. In: HL points at a Hook.
run_hook:
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
        jr      z, 1$
        ei
        read_bank e, d
        push    de
        call    ___sdcc_call_hl
        pop     de
        call    bank_set
1$:     pop     hl
        pop     de
        pop     bc
        pop     af
        reti

; In: HL points at 16 bits.
count_up:
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)
        ret

; At the start of the line above the split. It waits for that line to be drawn.
on_split::
        push    af
        push    bc
        push    hl
        call    palette_aim_below_split
1$:     ldh     a, (STAT)
        and     a, #STAT_BUSY
        jr      nz, 1$
        ldh     a, (low_lcdc)
        call    begin_low
        pop     hl
        pop     bc
        pop     af
        reti

; In HBlank, after palette_aim_below_split. It must be done in 80 M-cycles of double speed. In: A LCDC. Clobbers A, BC, HL.
begin_low::
        ldh     (LCDC), a
        ldh     a, (low_bgp)
        ldh     (BGP), a
        ldh     a, (palette_is_shared)
        or      a, a
        ret     z
        jp      palette_write

_frame_submit::
        ldh     a, (LCDC)
        add     a, a
        jr      c, 1$
        di
        call    commit
        scf
        call    begin_top
1$:     di
        ld      a, #READY
        ldh     (frame_state), a
        reti

_frame_wait::
        call    _frame_submit
_frame_finish::
        ld      d, #0
        jr      5$
        ; With interrupts off, halt wakes without running the handler, whose time then does not count as idle.
2$:     ldh     a, (LY)
        ld      b, a
        halt
        nop
        ldh     a, (LY)
        ei
        ld      c, a
        ; Interrupts on every line are too short to count, and too many to count each.
        ldh     a, (STAT)
        and     a, #STAT_ON_HBLANK
        jr      z, 7$
6$:     halt
        ldh     a, (STAT)
        and     a, #STAT_ON_HBLANK
        jr      nz, 6$
        ldh     a, (LY)
        ld      c, a
7$:     ld      a, c
        sub     a, b
        jr      nc, 3$
        add     a, #LINES
3$:     add     a, d
        ld      d, a
5$:     di
        ldh     a, (frame_state)
        or      a, a
        jr      nz, 2$
        ldh     a, (frame_late)
        or      a, a
        jr      z, 4$
        xor     a, a
        ldh     (frame_late), a
        ld      d, a
4$:     ld      a, d
        ld      (_idle_lines), a
        call    joypad_latch
        reti

; In: A count.
_frames_wait::
        or      a, a
        ret     z
        push    af
        call    _frame_wait
        pop     af
        dec     a
        jr      _frames_wait

_screen_off::
        ldh     a, (LCDC)
        add     a, a
        ret     nc
        ld      a, #TURNING_OFF
        ldh     (frame_state), a
1$:     ei
        nop
        di
        ldh     a, (LY)
        sub     a, #VBLANK_LINE
        cp      a, #8
        jr      nc, 1$
        xor     a, a
        ldh     (LCDC), a
        ldh     (frame_state), a
        ; A VBlank that is still to be served would turn the LCD on again. The timer's request must stay.
        ld      hl, #IF
        res     0, (hl)
        res     1, (hl)
        reti

; In: DE hook.
_frame_on_timer::
        ld      hl, #IE
        set     2, (hl)
        ld      hl, #timer_hook
        jr      set_hook

; In: DE hook.
_frame_on_vblank::
        ld      hl, #vblank_hook
set_hook:
        di
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        reti
