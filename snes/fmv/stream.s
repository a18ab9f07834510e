; Moves frames from the MSU-1 to VRAM, in the blanks. rules/layout.h describes a frame. Loading runs as far ahead as
; the hidden buffer allows, since a blank that goes unused cannot be made up for.

.p816
.smart
.include "core/registers.inc"
.include "core/display.inc"
.export _stream_blank, _stream_prepare, _stream_count_left, _stream_buffers, _stream_step, _video_late
.export _stream_early_bytes, _stream_palette_bytes, _stream_late_bytes, _stream_late_address, _stream_colour_bytes
.export _stream_frames_left, _stream_due, _stream_running, _stream_starting

.struct VideoBuffer
    tiles .word
    map .word
    scroll .word
    tile_bases .word
.endstruct

TO_VRAM = <VMDATAL << 8 | DMAP_FIXED | 1
TO_HIGH_BYTES = <VMDATAH << 8 | DMAP_FIXED
TO_CGRAM = <CGDATA << 8 | DMAP_FIXED
; The code of a swap takes as long as this many bytes, beyond the margin that every transfer has.
SWAP_COST = 172

.bss
_stream_buffers: .res 2 * .sizeof(VideoBuffer)
_stream_early_bytes: .res 2
_stream_palette_bytes: .res 2
_stream_late_bytes: .res 2
_stream_late_address: .res 2
_stream_colour_bytes: .res 2
_stream_step: .res 4
_stream_frames_left: .res 2     ; that are not yet on the screen
_stream_due: .res 2             ; of them, those whose time has come
_stream_running: .res 2
_stream_starting: .res 2        ; the next frame is a chapter's first
_video_late: .res 2
phase: .res 4
hidden: .res 2                  ; the offset of the hidden buffer in _stream_buffers
swap_bytes: .res 2

.data
tiles: .word TO_VRAM, MSU_READ, 0, 0, 0
palettes: .word TO_HIGH_BYTES, MSU_READ, 0, 0, 0

.code
; Called from C once the MSU-1 is at a frame, while _stream_frames_left is 0 and the blank leaves all this alone.
; Clobbers A and X.
_stream_prepare:
    rep #$20
    lda _stream_late_bytes
    clc
    adc _stream_colour_bytes
    adc #SWAP_COST
    sta swap_bytes
    jsr next_frame
    sep #$20
    rts

; Returns _stream_frames_left to C, read in one instruction so that no interrupt comes between its bytes.
_stream_count_left:
    rep #$20
    lda _stream_frames_left
    sep #$20
    xba
    tax
    xba
    rts

.a16
; Aims the early transfers at the hidden buffer. Needs a 16-bit A. Clobbers A and X.
next_frame:
    ldx hidden
    lda _stream_buffers + VideoBuffer::tiles,x
    sta tiles + Transfer::target
    lda _stream_buffers + VideoBuffer::map,x
    sta palettes + Transfer::target
    lda _stream_early_bytes
    sta tiles + Transfer::size
    lda _stream_palette_bytes
    sta palettes + Transfer::size
    rts

.i16
; The streamer: see display.inc.
_stream_blank:
    lda _stream_running
    beq load
    lda phase
    clc
    adc _stream_step
    sta phase
    lda phase + 2
    adc _stream_step + 2
    sta phase + 2
    bcc load
    inc _stream_due
load:
    lda _stream_frames_left
    beq idle
    lda tiles + Transfer::size
    beq @palettes
    ldx #tiles
    jsr display_transfer
    bcc out_of_time
@palettes:
    lda palettes + Transfer::size
    beq @loaded
    ldx #palettes
    jsr display_transfer
    bcc out_of_time
@loaded:
    lda _stream_due
    beq idle
    jsr display_time_left
    bmi out_of_time
    cmp swap_bytes
    bcs swap
out_of_time:
    lda _stream_due
    beq @on_time
    lda _stream_starting
    bne @on_time
    inc _video_late
@on_time:
    clc
    rts
idle:
    sec
    rts

swap:
    ldx #MSU_READ
    stx A1T0L
    sep #$20
    stz A1B0
    lda #1
    ldx _stream_late_bytes
    beq @colours
    stx DAS0L
    ldx _stream_late_address
    stx VMADDL
    ldx #TO_VRAM
    stx DMAP0
    sta MDMAEN
@colours:
    ldx _stream_colour_bytes
    stx DAS0L
    ldx #TO_CGRAM
    stx DMAP0
    stz CGADD
    sta MDMAEN

    ldx hidden
    ldy _stream_buffers + VideoBuffer::scroll,x
    sty _ppu + Ppu::bg1_y
    sty _ppu + Ppu::bg2_y
    write_twice BG1VOFS, _ppu + Ppu::bg1_y
    write_twice BG2VOFS, _ppu + Ppu::bg2_y
    lda _stream_buffers + VideoBuffer::tile_bases,x
    sta _ppu + Ppu::tile_bases
    sta BG12NBA
    rep #$20
    txa
    eor #.sizeof(VideoBuffer)
    sta hidden
    dec _stream_frames_left
    dec _stream_due
    lda _stream_starting
    beq @next
    stz _stream_starting        ; the clock waits at 0 until C has started the track
    stz _stream_running
    stz _stream_due
    stz phase
    stz phase + 2
    lda #15
    tsb _ppu + Ppu::brightness
@next:
    jsr next_frame
    jmp load
