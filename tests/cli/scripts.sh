# Scripts and hooks, where a test has to change the project as it goes.
game="$SCRATCH/moja gra \$żółć"
cp -rL tests/games/scripts "$game"
cd "$game"
rm -rf build tests/*.play

# A playtest that meets an endless loop names its line.
printf 'start\ntalk hall.ending\nchoose 3\n' >tests/spin.play
if "$CARTWRIGHT" test 2>found.txt; then exit 1; fi
grep -q "endless loop.*hall.cws:$(grep -n Spin scripts/hall.cws | cut -d: -f1) " found.txt
rm tests/spin.play

# An object is made again when a header changes, and only then.
made() { stat -c %i build/objects/hooks_wealth.rel; }
before=$(made)
"$CARTWRIGHT" build
[ "$(made)" = "$before" ]
echo 'bool is_poor(void);' >>hooks/wealth.h
"$CARTWRIGHT" build
[ "$(made)" != "$before" ]

# One handler that runs through several banks, and then more maps that send the hero on than there are frames for.
for n in $(seq 20); do
    sed -i "s/^maps:/&\n  m$n: { tileset: art\/tiles.png, legend: { a: 0 }, grid: a }/" game.yaml
done
{
    echo 'on start { let total = 0'
    seq 3000 | sed 's/.*/if total < & { let total = total + 1 }/'
    echo 'go m1 }'
    for n in $(seq 19); do echo "on enter m$n { let total = total + 1  go m$((n + 1)) }"; done
} >scripts/long.cws
printf 'start\nread\nexpect total == 3019 and at m20\n' >tests/long.play
"$CARTWRIGHT" test

# Hooks of more than a bank, two of which need the same one.
rm scripts/long.cws
padding() { echo "void padding_$1(void) { __asm__(\".ds $2\"); }"; }
{ padding a 9000 && echo 'extern const char table[]; char in_a(void) { return table[1]; }'; } >hooks/a.c
{ padding b 8000 && echo 'char in_b(void) __banked { return 2; }'; } >hooks/b.c
{ padding c 7000 && echo 'const char table[] = {0, 40};'; } >hooks/c.c
{ padding d 8000 && echo '#include "gb/rpg/hooks.h"
char in_b(void) BANKED; char in_d(void) { return in_b() + FLAG_IS_SET(FLAG_dzien_1); }'; } >hooks/d.c
echo 'on start { set dzień-1  let total = native in_a + native in_d }' >scripts/long.cws
printf 'start\nexpect total == 43\n' >tests/long.play
"$CARTWRIGHT" test
echo 'on start { set dzien_1 }' >>scripts/long.cws
if "$CARTWRIGHT" build -o other.gb 2>found.txt; then exit 1; fi
grep -q 'FLAG_dzien_1, which stands for' found.txt
rm hooks/[abcd].c

# SDCC's messages point at the author's lines, in headers too, and the last good ROM stays.
rm scripts/long.cws
cp build/game.gb good.gb
printf '#include "gęślą.h"\n\nint greet(void)\n{\n    return FLAG_unknown;\n}\n' >'hooks/my $hooks.c'
printf 'int twice(int n, int spare)\n{\n    return 2 * n;\n}\n' >hooks/gęślą.h
printf 'void broken(void)\n{\n    int a = ;\n}\n' >hooks/syntax.c
if "$CARTWRIGHT" build 2>found.txt; then exit 1; fi
grep -q "^hooks/gęślą.h:3:5: warning: .*'spare'" found.txt
grep -qF "hooks/my \$hooks.c:5:5: error: Undefined identifier 'FLAG_unknown'" found.txt
grep -qF "hooks/syntax.c:3:5: error: C does not allow ';' here" found.txt
cmp good.gb build/game.gb
