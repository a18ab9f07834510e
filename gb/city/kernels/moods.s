; The kernels for moods. See kernels.inc.
        .module moods
        .include "gb/city/kernels/kernels.inc"

GOODWILL = 0                    ; the members of city_judgement
TROUBLES_OF_ALL = 1
TROUBLES = 2
MOOD = 3
CALM_FROM = 5
SERVICE_SETS = 128

        .area   _CODE

; In: HL points at the lot, C its kind, A its flags. Out: A mood, B troubles. Clobbers DE, HL.
judge_lot::
        xor     a, #LOT_LIT | LOT_ROUTED
        rra
        ld      b, a
        and     a, #(LOT_LIT | LOT_ROUTED) >> 1
        jr      z, 1$
        ld      b, a
        xor     a, a
        ret
1$:     ld      a, c
        inc     a
        and     a, #3
        jr      nz, 2$
        ld      de, #SIDE + 1
        add     hl, de
2$:     use     LAYER_BLOCKS
        ld      a, l
        and     a, #0xBE
        ld      l, a
        ld      a, (hl+)
        ld      e, a
        ld      d, #0
        bit     3, c
        jr      nz, judge_industry
        ld      a, (hl)
        sub     a, #SMOG_CLEAN
        jr      nc, 3$
        xor     a, a
3$:     cp      a, #MOST_SMOG_FELT
        jr      c, 4$
        ld      a, #MOST_SMOG_FELT
4$:     bit     2, c
        jr      nz, judge_shops
        cp      a, #SMOG_FOUL - SMOG_CLEAN
        jr      c, 5$
        set     4, b            ; GRIEF_SMOG
5$:     ld      h, a
        srl     a
        add     a, h
        ld      hl, #_mood_worth
weigh:  add     hl, de
        add     a, #MOOD_BIAS
        ld      e, a
        ld      a, b            ; each of these flags has the value of its penalty
        add     a, a
        and     a, #LOT_FAR | LOT_JAMMED
        add     a, e
        ld      e, a
        ld      a, (_city_judgement + GOODWILL)
        add     a, (hl)
        sub     a, e
        jr      c, 1$
        cp      a, #MOOD_MOST
        ret     c
        ld      a, #MOOD_MOST
        ret
1$:     xor     a, a
        ret
judge_shops:
        srl     a
        ld      hl, #_mood_worth + SERVICE_SETS
        jr      weigh
judge_industry:
        xor     a, a
        ld      hl, #_mood_worth + 2 * SERVICE_SETS
        jr      weigh

_kernel_judge::
        load_cell _city_lot+LOT_CELL
        ld      a, (_city_lot + LOT_KIND)
        ld      c, a
        use     LAYER_FLAGS
        ld      a, (hl)
        call    judge_lot
        ld      (_city_judgement + MOOD), a
        ld      a, b
        ld      (_city_judgement + TROUBLES), a
        ret

; Out: A.
_kernel_next_restless::
        call    walk_load
        jr      restless_on
calm:   pop_walk
restless_on:
        take_lot
        use     LAYER_FLAGS
        ld      a, (hl)
        or      a, a
        jr      z, calm
        call    judge_lot
        ld      e, a
        ld      hl, #_city_judgement + TROUBLES_OF_ALL
        ld      a, b
        and     a, (hl)
        ld      (hl+), a
        ld      a, b
        bit     1, c
        jr      nz, 1$
        res     1, a            ; GRIEF_ROUTE
1$:     or      a, (hl)
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, c
        and     a, #3
        jr      z, 2$
        dec     (hl)
        jr      z, 3$
2$:     ld      b, #0
        ld      hl, #_city_judgement + CALM_FROM - KIND_HOMES
        add     hl, bc
        ld      a, e
        cp      a, (hl)
        jr      c, 3$
        ld      hl, #_city_judgement + CALM_FROM + ZONE_KINDS - KIND_HOMES
        add     hl, bc
        cp      a, (hl)
        jr      c, calm
3$:     ld      a, c
        ld      (_city_lot + LOT_KIND), a
        pop_walk
        jp      walk_store
