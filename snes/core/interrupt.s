; The two interrupts of each field, both at the right edge of a line. The one after the picture forces a blank and
; fills it with DMA; the one before the picture ends it. Each transfer is cut to the time that the beam's position
; says is left, so nothing can run into the picture.

.p816
.smart
.include "core/registers.inc"
.include "core/display.inc"
.importzp ptr1, ptr2
.import popax, _oam_buffer, _oam_upload_size
.export display_interrupt, _display_enable, _display_disable, _display_next_frame, _display_store
.export _display_top, _display_bottom, _display_total_lines, _display_streamer, _display_slow_frames
.export _display_queue, _display_queue_head, _display_queue_tail, _pad_held, _pad_pressed, _frame_count

QUEUE_SIZE = 16
LONGEST_BLANK = 312 - 144
; A line has 1324 cycles that DMA can use, at 8 a byte. The blank ends at dot 256, which is 128 bytes into its line.
; From the latch to the first byte, and from the last one out of the handler, takes as long as MARGIN bytes. A further
; look at the beam takes as long as LOOK more, even if it finds no time.
MARGIN = 248
LOOK = 96

.zeropage
next_inidisp: .res 1
in_blank: .res 1
frame_ready: .res 1
deadline: .res 2            ; the line before the picture
chunk: .res 2
time_over: .res 2
pad_bits: .res 2
pad_down: .res 2
pad_new: .res 2

.bss
_ppu: .tag Ppu
_display_top: .res 2
_display_bottom: .res 2
_display_total_lines: .res 2
_display_streamer: .res 2
_display_queue: .res QUEUE_SIZE * .sizeof(Transfer)
_display_queue_head: .res 1
_display_queue_tail: .res 1
_display_slow_frames: .res 1
_frame_count: .res 1
_pad_held: .res 2
_pad_pressed: .res 2

.rodata
bytes_in_lines:
.repeat LONGEST_BLANK + 1, lines
    .word .loword(lines * 1324 / 8 + 128 - MARGIN)
.endrepeat
queue_entries:
.repeat QUEUE_SIZE, index
    .word _display_queue + index * .sizeof(Transfer)
.endrepeat

.code
; Preserves all registers.
display_interrupt:
    sep #$20
    pha
    lda next_inidisp
    sta INIDISP
    bpl begin_picture
    jmp begin_blank

begin_picture:
    ; HDMA starts by hand, as the console would start it at line 0. This must end before dot 278 of the next line.
    xba
    pha
    lda #1
.repeat 7, index
    sta NTRL0 + (index + 1) * 16
.endrepeat
    rep #$20
.repeat 7, index
    lda A1T0L + (index + 1) * 16
    sta A2A0L + (index + 1) * 16
.endrepeat
    lda _display_bottom
    sta VTIMEL
    sep #$20
    lda _ppu + Ppu::hdma
    sta HDMAEN
    lda TIMEUP
    lda #FORCED_BLANK
    sta next_inidisp
    stz in_blank

    ; The pad is read by hand, as the console's own reading is most of a field old by now. Presses add up until C takes
    ; them, so none is lost to a slow frame.
    lda #1
    sta JOYSER0
    stz JOYSER0
    rep #$20
.repeat 12
    lda JOYSER0
    lsr
    ror pad_bits
.endrepeat
    lda pad_bits
    lsr
    lsr
    lsr
    lsr
    pha
    lda pad_down
    eor #$FFFF
    and 1,s
    tsb pad_new
    pla
    sta pad_down
    sep #$20
    pla
    xba
    pla
    rti

begin_blank:
    sta in_blank
    stz HDMAEN
    xba
    pha
    lda TIMEUP
    write_twice BG1HOFS, _ppu + Ppu::bg1_x
    write_twice BG1VOFS, _ppu + Ppu::bg1_y
    write_twice BG2HOFS, _ppu + Ppu::bg2_x
    write_twice BG2VOFS, _ppu + Ppu::bg2_y
    lda _ppu + Ppu::tile_bases
    sta BG12NBA
    lda _ppu + Ppu::layers
    sta TM
    rep #$10
    phx
    phy
    ldx _ppu + Ppu::window_left
    stx WH0
    ldx deadline
    stx VTIMEL
    lda frame_ready
    bne @sprites
    inc _display_slow_frames
    bra @stream
@sprites:
    stz frame_ready
    ldx _oam_upload_size
    beq @stream
    stx DAS0L
    ldx #0
    stx _oam_upload_size
    stx OAMADDL
    stz A1B0
    ldx #<OAMDATA << 8
    stx DMAP0
    ldx #_oam_buffer
    stx A1T0L
    lda #1
    sta MDMAEN
@stream:
    rep #$20
    lda _display_streamer
    beq @queue
    ldx #0
    jsr (_display_streamer,x)
    bcc @done
@queue:
    sep #$20
    lda _display_queue_head
    cmp _display_queue_tail
    beq @done
    rep #$20
    and #QUEUE_SIZE - 1
    asl
    tay
    ldx queue_entries,y
    jsr display_transfer
    bcc @done
    sep #$20
    lda _display_queue_head
    inc
    and #QUEUE_SIZE - 1
    sta _display_queue_head
    bra @queue
@done:
    sep #$20
    lda _ppu + Ppu::brightness
    sta next_inidisp
    ply
    plx
    pla
    xba
    pla
    rti

.a16
.i16
; Returns in A how many bytes DMA can still move in this blank. If that is none, it is negative and so is the flag.
; Clobbers Y.
display_time_left:
    sep #$20
    lda SLHV
    lda STAT78              ; so that each counter gives its low byte first
    lda OPHCT
    xba
    lda OPHCT
    lsr
    xba
    ror                     ; a byte takes two dots
    sta chunk
    stz chunk + 1
    lda OPVCT
    xba
    lda OPVCT
    and #1
    xba
    rep #$20
    eor #$FFFF
    sec
    adc deadline
    bpl @lines
    adc _display_total_lines ; carry is clear
@lines:
    cmp #LONGEST_BLANK + 1
    bcs @none
    asl
    tay
    lda bytes_in_lines,y
    sbc chunk
    rts
@none:
    lda #$FFFF
    rts

; Does as much of the Transfer at X as there is time for. Returns carry set if that was all, and there is time for
; another look. Clobbers A and Y.
display_transfer:
    jsr display_time_left
    bmi @unfinished
    and #$FFFE
    beq @unfinished
    sta time_over
    cmp a:Transfer::size,x
    bcc @cut                ; with Z clear
    lda a:Transfer::size,x
@cut:
    sta chunk
    beq @finished
    sta DAS0L
    lda a:Transfer::control,x
    sta DMAP0
    lda a:Transfer::source,x
    sta A1T0L
    lda a:Transfer::target,x
    sta VMADDL
    sep #$20
    sta CGADD               ; the port decides which of the two addresses counts
    lda a:Transfer::bank,x
    sta A1B0
    lda #1
    sta MDMAEN
    rep #$20
    lda a:Transfer::size,x
    sec
    sbc chunk
    sta a:Transfer::size,x
    beq @finished
    lda A1T0L
    sta a:Transfer::source,x
    lda a:Transfer::control,x
    and #$0100              ; only VMDATAH is odd, and only it steps for each byte
    bne @step
    lsr chunk
@step:
    lda chunk
    clc
    adc a:Transfer::target,x
    sta a:Transfer::target,x
@unfinished:
    clc
    rts
@finished:
    lda time_over
    sbc chunk               ; carry is set
    cmp #LOOK
    rts

.a8
.i8
; These are called from C, and clobber A, X, Y and cc65's temporaries.
_display_store:
    sta ptr1
    stx ptr1 + 1
    jsr popax
    sta ptr2
    stx ptr2 + 1
    rep #$20
    lda ptr1
    sta (ptr2)
    sep #$20
    rts

_display_disable:
    sei
    stz NMITIMEN
    stz HDMAEN
    lda #FORCED_BLANK
    sta INIDISP
    sta next_inidisp
    rts

_display_enable:
    rep #$20
    lda _display_top
    dec
    sta deadline
    lda _display_bottom
    sta VTIMEL
    sep #$20
    lda TIMEUP
    lda #$30                ; an interrupt at HTIME of line VTIME
    sta NMITIMEN
    cli
    rts

_display_next_frame:
    lda #1
    sta frame_ready
@picture:
    wai
    lda frame_ready
    bne @picture
@blank:
    lda in_blank            ; no WAI: a full blank ends just as the next interrupt comes, which would slip in before it
    bne @blank
    inc _frame_count
    rep #$20
    lda pad_down
    sta _pad_held
    lda pad_new
    trb pad_new
    sta _pad_pressed
    sep #$20
    rts
