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
KIND_FIRST_BUILDING = 28
ZONE_KINDS = 12
WAY_RAIL_BIT = 6
GRID_LIT = 0x40
GRID_RATIONED = 0x80
GRID_DARK = 0xC0
GRID_PLANT = 0x20
GRID_DRAW = 0x1F
LOAD_CROWDED = 96
LOAD_JAM = 160
WAY = 0x80
LOT_SURVEYED = 1
LOT_LIT = 2
LOT_ROUTED = 4
LOT_FAR = 8
LOT_JAMMED = 16
SMOG_CLEAN = 24
SMOG_FOUL = 32
MOST_SMOG_FELT = 64
MOOD_BIAS = 100
MOOD_MOST = 100
ROUTE_END = 12
ROUTE_STEP = 16
ROUTE_FAR = 80
ROUTE_LONGEST = 0xF8
ROUTE_NONE = 0xFF
ROUTE_MOST_TURNS = 250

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
