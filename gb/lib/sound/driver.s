; Plays tracks (format.h) from the timer's interrupt. All that happens seldom is in control.c.
        .module sound_driver
        .include "gb/lib/hardware.inc"
        .include "gb/lib/sound/driver.inc"

COMMAND_COPY = 0x20
COMMAND_JUMP = 0x40
COMMAND_WAVE = 0x60
COUNTS_A_FRAME = 68

        .area   _HRAM
_sound_unheard::
        .ds     5

        .area   _CODE

        .macro  play_track number
        ld      hl, #_sound_music + MUSIC_TRACKS + number * SONG_VOICE_SIZE
        dec     (hl)
        call    z, sound_advance
        .endm

; The timer's hook. It holds its own interrupt off, since VBlank may delay it past a short tick. Clobbers all.
_sound_tick::
        ld      hl, #IE
        res     TIMER_BIT, (hl)
        ld      hl, #_sound_clock
        ld      a, (hl+)
        add     a, (hl)
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, #0
        ldh     (TMA), a
        ld      a, (_sound_music)
        or      a, a
        jr      nz, tick_song
        ld      hl, #_sound_is_fading
        ld      a, (_sound_borrowed)
        or      a, (hl)
        jr      nz, tick_frames
        ldh     (TAC), a
        jr      tick_frames
tick_song:
        play_track 0
        play_track 1
        play_track 2
        play_track 3
        ld      hl, #_sound_music + MUSIC_TRACKS + 4 * SONG_VOICE_SIZE
        dec     (hl)
        jr      nz, tick_frames
        call    sound_advance
        call    _sound_mix
        ; Effects and fades go by frames, whatever the song's tick is.
tick_frames:
        ld      hl, #_sound_is_fading
        ld      a, (_sound_borrowed)
        or      a, (hl)
        jr      z, 2$
        ld      hl, #_sound_clock + CLOCK_COUNTS
        ld      a, (hl+)
        add     a, (hl)
1$:     ld      (_sound_clock + CLOCK_COUNTS + 1), a
        sub     a, #COUNTS_A_FRAME
        jr      c, 2$
        push    af
        call    sound_frame
        pop     af
        jr      1$
2$:     ld      hl, #IE
        set     TIMER_BIT, (hl)
        ret

; Clobbers all.
sound_frame:
        ld      hl, #_sound_effects
        call    1$
        ld      hl, #_sound_effects + EFFECT_VOICE_SIZE
        call    1$
        ld      a, (_sound_is_fading)
        or      a, a
        ret     z
        ld      e, #b_sound_fade
        ld      hl, #_sound_fade
        jp      ___sdcc_bcall_ehl
1$:     ld      a, (hl)
        or      a, a
        ret     z
        dec     (hl)
        ret     nz
; Runs a voice's commands up to its next wait. In: HL Voice. Clobbers all, and the ROM bank.
sound_advance:
        push    hl
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        switch_bank (hl+), (hl+)
; From here on the Voice is on the stack, HL points at its `left`, and DE into its track.
next_command:
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        dec     (hl)
        jr      z, end_copy
1$:     ld      a, (de)
        inc     de
        ld      b, a
        and     a, #0x1F
        jr      z, other_command
        inc     hl
        ld      a, (hl+)
        ld      c, a

        .macro  write_register ?skip
        srl     b
        jr      nc, skip
        ld      a, (de)
        inc     de
        ld      (hl), a
        ldh     (c), a
skip:   inc     hl
        inc     c
        .endm
        write_register
        write_register
        write_register
        write_register

        srl     b
        jr      nc, step_wait
        ld      a, c
        cp      a, #<NR34
        ld      a, (de)
        inc     de
        ld      (hl), a
        jr      nz, write_control
        add     a, a
        jr      nc, write_control_again
        ; A DMG corrupts wave RAM if the channel is triggered while it plays.
        xor     a, a
        ldh     (NR30), a
        cpl
        ldh     (NR30), a
write_control_again:
        ld      a, (hl)
write_control:
        ldh     (c), a
step_wait:
        ld      a, b
        or      a, a
        jr      nz, 1$
        ld      a, (de)
        inc     de
1$:     pop     hl
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ret

end_copy:
        push    hl
        ld      bc, #LEFT_TO_RETURNS + 5
        add     hl, bc
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl-)
        ld      e, a
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl)
        ld      (hl), d
        ld      d, a
        dec     hl
        ld      a, (hl)
        ld      (hl), e
        ld      e, a
        dec     hl
        ld      a, (hl)
        ld      (hl), b
        pop     hl
        ld      (hl), a
        jr      next_command

; In: B the command.
other_command:
        or      a, b
        jr      z, step_wait
        cp      a, #COMMAND_COPY
        jr      z, begin_copy
        cp      a, #COMMAND_JUMP
        jr      z, jump
        cp      a, #COMMAND_WAVE
        jr      z, 1$
        inc     hl
        ld      a, (hl)
        pop     hl
        jp      _sound_give_back
1$:     ld      a, (de)
        inc     de
        ld      (_sound_music + MUSIC_WAVE), a
        push    hl
        push    de
        call    _sound_load_wave
        pop     de
        pop     hl
        jp      next_command

begin_copy:
        push    hl
        ld      a, (de)
        inc     de
        inc     a
        ld      c, (hl)
        ld      (hl), a
        ld      a, c
        push    af
        call    read_distance
        pop     af
        ; Pushes A and BC on the returns, whose last falls off.
        push    de
        ld      de, #LEFT_TO_RETURNS
        add     hl, de
        ld      e, (hl)
        ld      (hl+), a
        ld      d, (hl)
        ld      a, c
        ld      (hl+), a
        ld      c, (hl)
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      (hl), c
        pop     de
        pop     hl
        jp      next_command

jump:
        ld      a, (de)
        inc     de
        push    af
        call    read_distance
        pop     af
        ld      c, a
        add     a, a
        sbc     a, a
        ld      b, a
        pop     hl
        push    hl
        inc     hl
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        ld      a, (hl)
        adc     a, b
        ld      (hl), a
        pop     hl
        jp      sound_advance

; In: DE points at a distance. Out: BC just past it, DE where it leads. Clobbers A.
read_distance:
        ld      b, d
        ld      c, e
        inc     bc
        inc     bc
        ld      a, (de)
        inc     de
        add     a, c
        push    af
        ld      a, (de)
        adc     a, b
        ld      d, a
        pop     af
        ld      e, a
        ret

; Puts a channel as the song has it, and mixes. A steady note sounds again; one that was dying away does not,
; since it could only begin afresh. In: A the channel's port. Clobbers all.
_sound_give_back::
        ld      c, a
        ld      hl, #_sound_music + MUSIC_TRACKS + VOICE_PORT - SONG_VOICE_SIZE
        ld      de, #SONG_VOICE_SIZE
        ld      b, #0x77
        sub     a, #<NR10
1$:     add     hl, de
        rlc     b
        sub     a, #5
        jr      nc, 1$
        ld      a, (_sound_borrowed)
        and     a, b
        ld      (_sound_borrowed), a
        ld      a, c
        ld      (hl+), a
        ; E gathers what makes the note unsteady: a sweep, an envelope, a length.
        ld      a, (hl+)
        ldh     (c), a
        inc     c
        and     a, #0x70
        ld      e, a
        ld      a, (hl+)
        ldh     (c), a
        inc     c
        xor     a, a
        ldh     (c), a
        ld      a, (hl+)
        ldh     (c), a
        inc     c
        and     a, #0x07
        or      a, e
        ld      e, a
        ld      a, (hl+)
        ldh     (c), a
        inc     c
        ld      a, (hl)
        and     a, #0x40
        or      a, e
        ld      a, (hl)
        res     7, a
        jr      nz, 2$
        set     7, a
2$:     ldh     (c), a
; Sets NR50 and NR51 from the song's mixer, the fade and the effects. Clobbers A, BC, HL.
_sound_mix::
        ld      hl, #_sound_music + MUSIC_TRACKS + 4 * SONG_VOICE_SIZE + VOICE_REGISTERS
        ld      a, (_sound_faded)
        ld      b, a
        ld      a, (hl)
        and     a, #7
        sub     a, b
        jr      nc, 1$
        xor     a, a
1$:     ld      c, a
        ld      a, (hl+)
        swap    a
        and     a, #7
        sub     a, b
        jr      nc, 2$
        xor     a, a
2$:     swap    a
        or      a, c
        ldh     (NR50), a
        ld      a, (_sound_borrowed)
        or      a, (hl)
        ldh     (NR51), a
        ret

; Stops the wave channel, and gives it the song's present wave. Clobbers all.
_sound_load_wave::
        xor     a, a
        ldh     (NR30), a
        ld      hl, #_sound_music + MUSIC_WAVE
        ld      a, (hl+)
        swap    a
        ld      e, a
        ld      d, #0
        call    far_open
        add     hl, de
        .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        ld      a, (hl+)
        ldh     (WAVE_RAM + byte), a
        .endm
        ld      d, b
        ld      e, c
        jp      bank_set
