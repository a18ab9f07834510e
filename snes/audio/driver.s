; The SPC700's program: effects on voices 6 and 7, and a song on the others. The converter has worked out every
; pitch and volume of a song, so this only passes them on at the right time. rules/sound_layout.h has the formats.

.include "audio/spc700.inc"
.include "audio/rules/sound_layout.inc"

CONTROL = $F1
DSPADDR = $F2
DSPDATA = $F3
CPUIO0 = $F4
CPUIO1 = $F5
CPUIO2 = $F6
T0TARGET = $FA
T0OUT = $FD
BOOT_ROM = $FFC0

VOLL = $00
VOLR = $01
PITCHL = $02
PITCHH = $03
SRCN = $04
ADSR1 = $05
GAIN = $07
KON = $4C
KOF = $5C
FLG = $6C

; The direct page. The arrays are by voice, with X twice its number.
sequences = $00
phrases = $10
waits = $20
pointer = $30
clock = $32         ; how far the next tick is, in 256ths of a millisecond
tick_length = $34
elapsed = $36
voice_limit = $38   ; twice the song's voices, or 0 for no song
keyed = $39
last_sent = $3A
effect_voice = $3B
argument = $3C

.segment "RODATA"
.export _spc_driver, _spc_driver_size
_spc_driver_size:
    .word driver_size
_spc_driver:
.org SPC_DRIVER

    mov_x_i $EF
    mov_sp_x
    mov_x_i 0
set_up:
    mov_a_wx settings
    mov_d_a DSPADDR
    mov_a_wx settings + 1
    mov_d_a DSPDATA
    inc_x
    inc_x
    cmp_x_i <(settings_end - settings)
    b_unequal set_up
    call silence
    mov_d_i keyed, 0
    mov_d_i effect_voice, 12
    mov_d_i elapsed, 0
    mov_d_i T0TARGET, 8         ; a millisecond
    mov_d_i CONTROL, $81
    mov_a_d CPUIO0
    mov_d_a last_sent
    mov_d_i CPUIO1, 0           ; the boot ROM left $BB here

wait:
    mov_a_d T0OUT
    b_equal wait
    mov_d_a elapsed + 1
    call take_command
    mov_a_d voice_limit
    b_equal key_on
    movw_ya_d clock
    subw_ya_d elapsed
    movw_d_ya clock
    b_minus tick
    b_always key_on
tick:
    mov_x_i 0
next_voice:
    call play_voice
    inc_x
    inc_x
    cmp_x_d voice_limit
    b_unequal next_voice
    movw_ya_d clock
    addw_ya_d tick_length
    movw_d_ya clock
; The DSP looks at KON only every other sample, so all notes of a millisecond start with one write.
key_on:
    mov_d_i DSPADDR, KON
    mov_a_d keyed
    mov_d_a DSPDATA
    mov_d_i keyed, 0
    b_always wait

; Clobbers A, X, Y.
take_command:
    mov_a_d CPUIO0
    cmp_a_d last_sent
    b_equal done
    cmp_a_d CPUIO0              ; a read during a write may give neither value
    b_unequal done
    mov_d_a last_sent
    mov_a_d CPUIO2
    mov_d_a argument
    mov_x_d CPUIO1
    mov_a_d last_sent
    mov_d_a CPUIO0
    cmp_x_i SPC_PLAY_EFFECT
    b_equal play_effect
    cmp_x_i SPC_PLAY_SONG
    b_equal play_song
    cmp_x_i SPC_STOP
    b_equal silence
    call silence
    jump BOOT_ROM

; Stops the song, and turns every voice down. Clobbers A, X.
silence:
    mov_d_i voice_limit, 0
    mov_x_i 0
silence_voice:
    mov_a_i ADSR1
    call select
    mov_d_i DSPDATA, 0
    mov_a_i GAIN
    call select
    mov_d_i DSPDATA, $7F
    mov_a_i VOLL
    call select
    mov_d_i DSPDATA, 0
    inc_d DSPADDR
    mov_d_i DSPDATA, 0
    inc_x
    inc_x
    cmp_x_i 16
    b_unequal silence_voice
done:
    ret

play_song:
    mov_a_w SPC_SONG_HEADER
    asl_a
    mov_d_a voice_limit
    mov_d_i clock, 0
    mov_d_i clock + 1, 0
    mov_x_i 0
start_voice:
    mov_a_wx SPC_SONG_HEADER + 1
    mov_dx_a sequences
    mov_a_wx SPC_SONG_HEADER + 2
    mov_dx_a sequences + 1
    mov_a_i 1
    mov_dx_a waits
    call next_phrase
    call keep_phrase
    inc_x
    inc_x
    cmp_x_d voice_limit
    b_unequal start_voice
    ret

play_effect:
    mov_a_d effect_voice
    eor_a_i 2
    mov_d_a effect_voice
    mov_x_a
    mov_a_i VOLL
    call select
    mov_d_i DSPDATA, $50
    inc_d DSPADDR
    mov_d_i DSPDATA, $50
    mov_a_d argument
    asl_a
    mov_y_a
    mov_a_wy SPC_EFFECT_PITCHES
    call set_next
    mov_a_wy SPC_EFFECT_PITCHES + 1
    call set_next
    mov_a_d argument
    call set_next
; Starts voice X at the end of this millisecond. Clobbers A.
key_voice:
    mov_a_wx voice_bits
    or_a_d keyed
    mov_d_a keyed
    ret

; Points DSPADDR at register A of voice X. Clobbers A.
select:
    mov_d_a DSPADDR
    mov_a_wx voice_bits + 1
    or_a_d DSPADDR
    mov_d_a DSPADDR
    ret

; Writes A to the DSP's next register.
set_next:
    inc_d DSPADDR
    mov_d_a DSPDATA
    ret

; Returns in A, and in the flags, the byte at `pointer`, and steps past it. Clobbers Y.
fetch:
    mov_y_i 0
    mov_a_py pointer
    incw_d pointer
    or_a_i 0
    ret

; Returns in YA the word at `pointer`, with the flags to match, and steps past it.
fetch_word:
    call fetch
    mov_d_a argument
    call fetch
    mov_d_a argument + 1
    movw_ya_d argument
    ret

; Points `pointer` at the next phrase of voice X. Clobbers A, Y.
next_phrase:
    mov_a_dx sequences
    mov_d_a pointer
    mov_a_dx sequences + 1
    mov_d_a pointer + 1
read_sequence:
    call fetch_word
    b_unequal found_phrase
    call fetch_word
    movw_d_ya pointer
    b_always read_sequence
found_phrase:
    mov_a_d pointer
    mov_dx_a sequences
    mov_a_d pointer + 1
    mov_dx_a sequences + 1
    movw_ya_d argument
    movw_d_ya pointer
    ret

; One tick of voice X. Clobbers A, Y.
play_voice:
    dec_dx waits
    b_unequal rest
    mov_a_dx phrases
    mov_d_a pointer
    mov_a_dx phrases + 1
    mov_d_a pointer + 1
next_code:
    call fetch
    b_minus setting
    b_unequal pause
    call next_phrase
    b_always next_code
pause:
    mov_dx_a waits
keep_phrase:
    mov_a_d pointer
    mov_dx_a phrases
    mov_a_d pointer + 1
    mov_dx_a phrases + 1
rest:
    ret
setting:
    cmp_a_i PHRASE_VOLUME
    b_below pitch
    b_equal volume
    cmp_a_i PHRASE_NOTE
    b_equal note
    call fetch_word
    movw_d_ya tick_length
    b_always next_code
pitch:
    and_a_i $3F
    mov_d_a argument
    mov_a_i PITCHL
    call select
    call fetch
    mov_d_a DSPDATA
    mov_a_d argument
    call set_next
    b_always next_code
volume:
    mov_a_i VOLL
    call select
    call fetch
    mov_d_a DSPDATA
    call fetch
    call set_next
    b_always next_code
note:
    mov_a_i SRCN
    call select
    call fetch
    mov_d_a DSPDATA
    call key_voice
    b_always next_code

; By voice: its bit, and where its registers begin.
voice_bits:
.repeat 8, voice
    .byte 1 << voice, voice << 4
.endrepeat

; DSP registers and their values. FLG comes last: it unmutes, which the MSU-1's sound needs too, and keeps the echo
; from writing to RAM.
settings:
    .byte $0C, $7F, $1C, $7F    ; MVOL
    .byte $2C, 0, $3C, 0        ; EVOL
    .byte $2D, 0, $3D, 0, $4D, 0 ; PMON, NON, EON
    .byte $5D, >SPC_DIRECTORY   ; DIR
    .byte KOF, 0, FLG, $20
settings_end:

driver_size = * - SPC_DRIVER
.assert * <= SPC_DIRECTORY, error, "the driver runs into the sample directory"
.reloc
