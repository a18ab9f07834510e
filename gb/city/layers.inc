; The layers and their values, as in rules/layers.h.
SVBK = 0xFF70
LAYER_PAGE = 0xD0
ON_LAYER = 4                    ; the bit of an address's high byte that clears on either side of a layer

LAYER_MAP = 1
LAYER_FLAGS = 2
LAYER_GRID = 3
LAYER_LOAD = 4
LAYER_BLOCKS = 5
LAYER_ROUTE = 6
LAYER_QUEUE = 7

SIDE = 64
BLOCKS_A_SIDE = 32
KIND_HOMES = 16
ZONE_KINDS = 12
WAY_RAIL_BIT = 6
GRID_DARK = 0xC0
GRID_PLANT_BIT = 5
GRID_DRAW = 0x1F
LOAD_CROWDED = 96
LOT_LIT = 2
LOT_ROUTED = 4
LOT_FAR = 8
LOT_JAMMED = 16
SMOG_CLEAN = 24
MOST_SMOG_FELT = 64
MOOD_BIAS = 100
MOOD_MOST = 100
MOOD_WORTH_SIZE = 24
ROUTE_END = 12
ROUTE_STEP = 16
ROUTE_LONGEST = 0xF8

; The members of city_lot.
LOT_CELL = 0
LOT_KIND = 2
LOT_FIRST = 3
LOT_ROW_BITS = 5
LOT_ROW = 6
LOT_ROWS_LEFT = 7
LOT_CELLS_LEFT = 8

; Clobbers A.
        .macro  use layer
        ld      a, #layer
        ldh     (SVBK), a
        .endm

; Gives way to the game once its frame has been shown. Clobbers A.
        .macro  breathe
        ldh     a, (frame_state)
        or      a, a
        call    z, task_yield
        .endm

; Points HL at the cell that is stored at `where`. Clobbers A.
        .macro  load_cell where
        ld      hl, #where
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, h
        add     a, #LAYER_PAGE
        ld      h, a
        .endm

; Stores the cell that HL points at. Clobbers A.
        .macro  store_cell where
        ld      a, l
        ld      (where), a
        ld      a, h
        sub     a, #LAYER_PAGE
        ld      (where + 1), a
        .endm
