; The registers that the assembly files use, by their Pan Docs names.
P1 = 0xFF00
IF = 0xFF0F
NR52 = 0xFF26
LCDC = 0xFF40
STAT = 0xFF41
SCY = 0xFF42
SCX = 0xFF43
LY = 0xFF44
LYC = 0xFF45
DMA = 0xFF46
BGP = 0xFF47
OBP0 = 0xFF48
OBP1 = 0xFF49
WY = 0xFF4A
WX = 0xFF4B
KEY1 = 0xFF4D
VBK = 0xFF4F
BCPS = 0xFF68
IE = 0xFFFF

ROMB0 = 0x2000
ROMB1 = 0x3000

STAT_BUSY = 0x02                ; set in modes 2 and 3
STAT_ON_HBLANK = 0x08
STAT_ON_LYC = 0x40
VBLANK_LINE = 144
LINES = 154

; Switches ROM banks. `low` and `high` are whatever A can be loaded from, in that order. `rom_bank` is written
; first, so that an interrupt which comes in between puts back the new bank. Clobbers A.
        .macro  switch_bank low, high
        ld      a, low
        ldh     (_rom_bank), a
        ld      (ROMB0), a
        ld      a, high
        ldh     (_rom_bank + 1), a
        ld      (ROMB1), a
        .endm

; Loads the bank that is in. Clobbers A.
        .macro  read_bank low, high
        ldh     a, (_rom_bank)
        ld      low, a
        ldh     a, (_rom_bank + 1)
        ld      high, a
        .endm

; Leaves interrupts off, and 16 M-cycles in which VRAM can be reached. It keeps out of the way of an HBlank
; interrupt. Clobbers A.
        .macro  wait_for_vram ?again
again:  ei
        nop
        di
        ldh     a, (STAT)
        and     a, #STAT_BUSY | STAT_ON_HBLANK
        jr      nz, again
        .endm

; Four bytes from DE to HL, in one gap. Clobbers A, BC.
        .macro  copy_four
        ld      a, (de)
        ld      b, a
        inc     de
        ld      a, (de)
        ld      c, a
        inc     de
        wait_for_vram
        ld      a, b
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, (de)
        ld      (hl+), a
        inc     de
        ld      a, (de)
        ld      (hl+), a
        ei
        inc     de
        .endm
