; Laying one tile (tileset.h).
        .module tileset_put
        .include "gb/lib/hardware.inc"

        .area   _PAGES
_tileset_numbers::
        .ds     256
_tileset_attributes::
        .ds     256

        .area   _CODE

; In: DE where, A the tile. Clobbers A, B, HL.
_tileset_put::
        ld      l, a
        ld      h, #>_tileset_numbers
        ld      a, (_is_cgb)
        or      a, a
        ld      a, (hl)
        jp      z, _vram_put
        call    _vram_put
        inc     h
        ld      a, #1
        ldh     (VBK), a
        ld      a, (hl)
        call    _vram_put
        xor     a, a
        ldh     (VBK), a
        ret
