; Beginning an effect, which games do in their busiest frames.
        .module sound_effect
        .include "gb/lib/hardware.inc"
        .include "gb/lib/sound/driver.inc"

        .area   _CODE

; For each track: its bits in NR51, its port, and where the song's voice keeps that.
channels:
        .irp    track, 0, 1, 2, 3
        .db     0x11 << track, <NR10 + 5 * track
        .dw     _sound_music + MUSIC_TRACKS + track * SONG_VOICE_SIZE + VOICE_PORT
        .endm
NOISE_SIDE_BIT = 7

; In: A the effect. Clobbers all.
_sound_play::
        ld      hl, #_sound_tables + TABLES_EFFECT_COUNT
        cp      a, (hl)
        ret     nc
        ld      e, a
        ld      d, #0
        read_bank c, b
        push    bc
        ; Back past `song_count` to `effects`. far_open takes twice as long.
        dec     hl
        dec     hl
        ld      a, (hl-)
        ld      b, a
        switch_bank (hl-), b
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        .rept   ENTRY_SIZE
        add     hl, de
        .endm
        ; HL points at its EffectEntry.
        inc     hl
        ld      a, (hl-)
        or      a, a
        jp      z, leave
        push    hl
        ld      e, #ENTRY_TRACK
        add     hl, de
        ld      a, (hl+)
        ld      b, (hl)
        add     a, a
        add     a, a
        ld      e, a
        ld      hl, #channels
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        push    hl
        ; B is its priority and C its side. Priority 0 takes no channel from the song.
        ld      a, b
        or      a, a
        jr      nz, 1$
        ld      a, (_sound_music + MUSIC_CHANNELS)
        and     a, c
        jr      nz, refuse
1$:     ld      de, #_sound_effects
        bit     NOISE_SIDE_BIT, c
        jr      z, 2$
        ld      de, #_sound_effects + EFFECT_VOICE_SIZE
2$:     ld      hl, #VOICE_SIZE
        add     hl, de
        ld      a, (de)
        or      a, a
        jr      z, 3$
        ld      a, b
        cp      a, (hl)
        jr      c, refuse
3$:     ld      (hl), b
        ld      hl, #IE
        res     TIMER_BIT, (hl)
        ld      a, (_sound_borrowed)
        or      a, c
        ld      (_sound_borrowed), a
        pop     hl
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      (hl), #<_sound_unheard
        ; B is its port. An effect that it cuts off on another channel gives that back.
        ld      hl, #VOICE_PORT
        add     hl, de
        ld      c, (hl)
        ld      (hl), b
        ld      a, (de)
        or      a, a
        jr      z, 4$
        ld      a, c
        cp      a, b
        jr      z, 4$
        push    de
        call    _sound_give_back
        pop     de
4$:     pop     hl
        ld      a, #1
        ld      (de), a
        .rept   4
        inc     de
        ld      a, (hl+)
        ld      (de), a
        .endm
        ld      a, (_sound_music)
        or      a, a
        jr      z, 5$
        ldh     a, (NR51)
        ld      hl, #_sound_borrowed
        or      a, (hl)
        ldh     (NR51), a
        ld      hl, #IE
        set     TIMER_BIT, (hl)
        pop     de
        jp      bank_set
5$:     ld      e, #b_sound_wake
        ld      hl, #_sound_wake
        call    ___sdcc_bcall_ehl
        jr      leave
refuse: add     sp, #4
leave:  pop     de
        jp      bank_set
