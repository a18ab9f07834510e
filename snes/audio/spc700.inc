; The SPC700 instructions that the driver uses, as macros, since no packaged assembler knows that processor.
; A name is the mnemonic and its operands: i is a constant, d the direct page, dx the direct page plus X,
; w an address, wx and wy an address plus an index, and py what a pointer in the direct page points at, plus Y.

.macro plain name, opcode
    .define name .byte opcode
.endmacro
.macro with_byte name, opcode
    .define name .byte opcode,
.endmacro

plain mov_x_a, $5D
plain mov_y_a, $FD
plain mov_sp_x, $BD
plain inc_x, $3D
plain asl_a, $1C
plain ret, $6F

with_byte mov_a_i, $E8
with_byte mov_x_i, $CD
with_byte mov_y_i, $8D
with_byte mov_a_d, $E4
with_byte mov_x_d, $F8
with_byte mov_d_a, $C4
with_byte mov_a_dx, $F4
with_byte mov_dx_a, $D4
with_byte mov_a_py, $F7
with_byte movw_ya_d, $BA
with_byte movw_d_ya, $DA
with_byte addw_ya_d, $7A
with_byte subw_ya_d, $9A
with_byte incw_d, $3A
with_byte inc_d, $AB
with_byte dec_dx, $9B
with_byte cmp_a_i, $68
with_byte cmp_a_d, $64
with_byte cmp_x_i, $C8
with_byte cmp_x_d, $3E
with_byte and_a_i, $28
with_byte or_a_i, $08
with_byte or_a_d, $04
with_byte eor_a_i, $48

.macro mov_d_i address, value
    .byte $8F, value, address
.endmacro

.macro with_word opcode, address
    .byte opcode
    .word address
.endmacro
.define mov_a_w with_word $E5,
.define mov_a_wx with_word $F5,
.define mov_a_wy with_word $F6,
.define call with_word $3F,
.define jump with_word $5F,

.macro branch opcode, target
    .local after
    .byte opcode, <(target - after)
after:
    .assert target - after >= -128 && target - after <= 127, error, "branch out of range"
.endmacro
.define b_always branch $2F,
.define b_equal branch $F0,
.define b_unequal branch $D0,
.define b_minus branch $30,
.define b_below branch $90,
