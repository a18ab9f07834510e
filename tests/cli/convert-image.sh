# `convert image`: its outputs agree with each other and with their compilers, and bad use is refused.
picture=$PWD/tests/cli/convert-image.png
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

convert() { "$CARTWRIGHT" convert image "$@"; }
hex() { od -An -v -tx1 "$@" | tr -d ' \n'; }
refused() {
    local status=$1 message=$2 found=0
    shift 2
    convert "$@" 2>said.txt || found=$?
    [ "$found" = "$status" ]
    grep -F -- "$message" said.txt
}

# The picture's tiles: a shape in greys, the same again, mirrored, upside down, and in four other colours.
convert "$picture" -o 'my art/1st try.bin' --color --preview seen.png
[ "$(hex 'my art/1st try.bin')" = 50306000400000000000000000000000 ]
[ "$(hex 'my art/1st try.tilemap')" = 0000000000 ]
[ "$(hex 'my art/1st try.attrmap')" = 0000204001 ]
[ "$(hex -N8 'my art/1st try.pal')" = ff7fb5564a290000 ]
cat 'my art/1st try'.{bin,tilemap,attrmap,pal} >all.bin

convert seen.png -o again.bin --color
cat again.{bin,tilemap,attrmap,pal} | cmp - all.bin

convert "$picture" -o flat.bin --color --no-mirror
[ "$(hex flat.tilemap flat.attrmap)" = 00000102000000000001 ]

convert "$picture" -o 1st-try.c --color
cat >main.c <<'END'
#include "1st-try.h"
#include <stdio.h>
#define PUT(name) fwrite(data_1st_try_##name, sizeof data_1st_try_##name, 1, stdout)
int main(void) { PUT(tiles); PUT(map); PUT(attributes); PUT(palettes); return DATA_1ST_TRY_WIDTH != 5; }
END
cc main.c 1st-try.c -o main
./main | cmp - all.bin

convert "$picture" -o art.s --color
sdasgb -o art.rel art.s
grep -q '^S _art_palettes Def' art.rel
convert "$picture" -o art.asm --color
for source in art.s art.asm; do
    [ "$(sed -n 's/^ *\.\?db //p' $source | sed 's/0x//g' | tr -d '$, \n' | tr A-F a-f)" = "$(hex all.bin)" ]
done

convert "$picture" -o dark.bin --brightness -100
[ "$(hex dark.bin)" = ffffffffffffffffffffffffffffffff ]
convert "$picture" -o mid.bin --contrast -100 --dither
[ "$(hex -N4 mid.bin)" = 55aaaa55 ]
convert "$picture" -o one.bin --palettes 1 2>said.txt
grep -F 'its 8 colours were reduced to fit 1 palette:' said.txt

echo 'no picture' >text.png
refused 1 'Not a PNG file' text.png -o again.bin
cmp again.bin 'my art/1st try.bin'
refused 2 'nothing to write' seen.png
refused 2 'is an input' seen.png --preview ./seen.png
refused 2 'use --preview' seen.png -o other.png
refused 2 brightness seen.png -o x.bin --brightness 101
refused 1 'goes beside it' seen.png -o x.tilemap
