# What a C game's author is told. These are not in tests/errors, whose C would have to pass the linters.
mkdir -p "$SCRATCH"/src
cp games/starters/snake/art/title.png "$SCRATCH"
cd "$SCRATCH"
printf 'engine: gb\ntitle: T\n' >game.yaml

# fails COMMAND PATTERN...
fails() {
    if "$CARTWRIGHT" $1 >/dev/null 2>said.txt; then return 1; fi
    cat said.txt
    for pattern in "${@:2}"; do grep -q -- "$pattern" said.txt; done
}
main() { printf '%s\n' "$@" >src/main.c; }

fails build 'the project has no C'
main 'int main(void)' '{' '    return lives;' '}'
fails build "^src/main.c:3:5: error: Undefined identifier 'lives'"
main '/* jump */' 'void jump(void);' 'int main(void) { jump(); return 0; }'
fails build "^src/main.c:2:6: error: nothing defines 'jump'"
main 'int other;'
fails build "no C file defines 'main'"
main 'char world[8000];' 'int main(void) { return 0; }'
fails build 'RAM is full' 'main.c (8000)'
main 'const char table[16000] = {1};' 'int main(void) { return 0; }'
fails build 'ROM bank 0 is full' 'main.c (16000)'
main 'int main(void) { __asm__(".ds 17000"); return 0; }'
fails build 'ROM bank 1 is full' 'main.c (170'
main 'char world[5000];' 'static void sort(void) { volatile char copy[3000]; copy[0] = 1; }' \
    'void (*task)(void) = sort;' 'int main(void) { task(); return 0; }'
fails build '^src/main.c:2:13: error: the stack is full' 'main (0), sort (3000)'

# SDCC's three faults (gb/lib/compiler.h), and then signed bytes that are meant.
main '#include <stdint.h>' 'struct { uint8_t at, top; } list;' 'uint8_t keys, last; enum { A = 0x10, START = 0x80 };' \
    'uint8_t step(void) { return 0; } void rest(void) {}' \
    'uint8_t in_a(void) { uint8_t event; list.top = last;' 'do { event = step(); } while (event < 4 && !(keys & 0x40));' \
    'last = list.top;' 'return event < 4 ? 0 : event; }' \
    'void in_hl(uint8_t i) { uint8_t *p = &list.at + i; *p = 1;' 'do { rest(); } while (!(keys & (A | START)));' '*p = 0; }' \
    'enum { LAST = 2 };' 'int as_signed(uint8_t x) { return x > LAST - 1; }' \
    'int cast(uint8_t x) { return (int8_t)x > 1; }' 'int named(uint8_t x) { int8_t y = x; return y > 1; }' \
    'int main(void) { return 0; }'
"$CARTWRIGHT" build 2>said.txt
[ "$(grep -oP '^src/main.c:\K\d+(?=.*compiled this line wrongly)' said.txt | xargs)" = '8 11 13' ]

main 'struct { char x[2]; } hero;' 'int main(void) { return 0; }'
printf 'expect her == 1\nexpect hero == 1\nexpect hero.y == 1\nexpect hero.x[2] == 1\n' >bad.play
fails 'test . bad.play' "no global 'her'" "'hero' is no whole number" "has no member 'y'" 'from \[0\] to \[1\]'

printf 'sprites: { a: title.png }\ntilesets: { b: title.png }\ntexts: { a-b: x, a_b: y }\n' >>game.yaml
fails build 'no grid of 160x96 frames' 'up to 216 tiles' "would be 'a_b_text'"
