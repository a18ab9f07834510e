# Files as people really save them give the same ROM, or a message that names the cause.
export LC_ALL=C.UTF-8
cp -rL tests/ordinary "$SCRATCH/clean"
cp -r tests/games/scripts/hooks/wealth.[ch] "$SCRATCH"
cd "$SCRATCH"

# each FILTER [NAMES]: passes each text file, or each of those, through a command
each() {
    find . -type f -regextype egrep -regex ".*/${2:-[^/]*\.(yaml|cws|play|tmx|tsx|tmj|txt|xml|c|h)}" -not -path './build/*' |
        while read -r file; do
            eval "$1" <"$file" >../changed && cp ../changed "$file"
        done
}
crlf() { each "sed 's/\$/\r/'"; }
old_mac() { each "tr '\n' '\r'"; }
bom() { each "sed '1s/^/\xef\xbb\xbf/'"; }
trailing_spaces() { each "sed 's/\$/  /'"; }
no_last_line_end() { each 'head -c -1'; }
decomposed() { each "sed 's/é/e\xcc\x81/g; s/ê/e\xcc\x82/g; s/è/e\xcc\x80/g'"; }
tabs() {
    each "sed 's/^  */\t/; s/^\([a-z]*\) /\1\t/'" '.*\.(cws|play|tmx|tsx|tmj|xml)'
    each "sed 's/: /:\t/'" '.*\.yaml'
}
backslashes() { each "sed -E 's,(art|maps)/,\1\\\\,'"; }
wrong_case() { each "sed -E 's,(art|maps)/\w+|tiles.tsx|more.yaml|canyon.mp4,\U&,'"; }
windows() { decomposed && tabs && backslashes && wrong_case && trailing_spaces && no_last_line_end && crlf && bom; }
utf16() { each 'iconv -t UTF-16' "$1"; }
latin1() { each 'iconv -t LATIN1' "$1"; }

for game in rpg city fmv; do
    "$CARTWRIGHT" build "clean/$game" -o "$game.rom"
done
"$CARTWRIGHT" test clean/rpg

# The project, what is done to it, and the message if it must be refused.
failed=0
while IFS='|' read -r game change message; do
    folder='Zażółć $my "game"'
    rm -rf "$folder"
    cp -a "clean/$game" "$folder"
    (cd "$folder" && eval "$change")
    if diff -rq "clean/$game" "$folder" >/dev/null; then
        echo "FAIL  $game: $change changed nothing" && failed=1
    elif taskset -c "$(awk -F '[\t,-]' '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)" \
        "$CARTWRIGHT" build "$PWD/$folder" -o found.rom >found.txt 2>&1; then
        [ -z "$message" ] && cmp "$game.rom" found.rom && ! grep warning found.txt || { echo "FAIL  $game: $change" && failed=1; }
    else
        [ "$message" ] && tr '\n' ' ' <found.txt | grep -qE -- "$message" || { echo "FAIL  $game: $change" && cat found.txt && failed=1; }
    fi
done <<'END'
rpg|crlf
rpg|old_mac
rpg|bom
rpg|trailing_spaces
rpg|no_last_line_end
rpg|decomposed
rpg|tabs
rpg|backslashes
rpg|wrong_case
rpg|mv game.yaml Game.YAML; mv scripts Scripts; mv Scripts/a.cws Scripts/A.CWS; touch Scripts/._A.CWS
rpg|windows
city|windows
fmv|windows
rpg|utf16 game.yaml|game.yaml:1:1: .*UTF-16
rpg|utf16 a.cws|a.cws:1:1: .*UTF-16
rpg|latin1 more.yaml|more.yaml:12:9: .*legacy encoding
rpg|latin1 on.tmx|on.tmx:12:.*legacy encoding
rpg|latin1 007.tmj|007.tmj:7:.*legacy encoding
city|utf16 willow.txt|willow.txt:1:1: .*UTF-16
fmv|latin1 level1.xml|level1.xml:2:.*legacy encoding
rpg|sed -i 's/Café/“Café”/' game.yaml|game.yaml:3:8: .*curly quotes
rpg|sed -i 's/"Zoé"/“Zoé”/' scripts/a.cws|a.cws:3:9: .*quotes
rpg|sed -i 's/"yes"/“yes”/' maps/on.tmx|on.tmx:11:.*curly quotes
rpg|sed -i 's/"café"/“café”/' maps/007.tmj|007.tmj:7:.*curly quotes
rpg|sed -i 's/^  no:/\tno:/' game.yaml|game.yaml:7:1: .*a tab
rpg|sed -i 's/^engine: /engine:\xc2\xa0/' game.yaml|game.yaml:2:8: .*no-break space
rpg|sed -i 's/^title: /title:\xc2\xa0/' game.yaml|game.yaml:3:.*no-break space
rpg|sed -i 's/^  no:/\xc2\xa0\xc2\xa0no:/' game.yaml|game.yaml:7:.*no-break space
rpg|sed -i '1i ```yaml' game.yaml|game.yaml:1:1: .*Markdown
rpg|sed -i 's/Forêt/For\x1bt/' game.yaml|game.yaml:8:14: .*U\+001B
rpg|sed -i 's,art/tiles.png,"art\\tiles.png",' game.yaml|game.yaml:9:.*backslash in double quotes
rpg|sed -i 's,maps/on.tmx,"maps\\on.tmx",' game.yaml|game.yaml:19:.*backslash in double quotes
rpg|sed -i 's,\.\./art/tiles.png,C:/Users/me/tiles.png,' maps/tiles.tsx|path on another computer
END

echo "A playtest from Windows, and hooks whose folder and names have spaces and accents"
cp -a clean/rpg "$folder 2" && cd "$folder 2"
mkdir hooks
sed 's/wealth.h/złoto ż.h/' ../wealth.c >'hooks/très riche.c'
cp ../wealth.h 'hooks/złoto ż.h'
echo 'on start if native is_rich { say "Rich." }' >scripts/b.cws
"$CARTWRIGHT" build -o ../hooks.rom
rm -r build
windows
"$CARTWRIGHT" test
cmp build/game.gb ../hooks.rom
cd ..

echo "Of more errors than are shown, the first in file order are"
cp -a clean/rpg many
for map in $(seq 100 140); do
    echo "  m$map: { tileset: art/tiles.png, legend: { x: 0 }, grid: abcdefghi }"
done >many/maps.txt
sed -i '1r many/maps.txt' many/more.yaml
if "$CARTWRIGHT" build many 2>found.txt; then exit 1; fi
grep -o '^many/more.yaml:[0-9]*' found.txt | uniq | cut -d: -f2 | diff - <(seq 2 24)
grep 'only the first 200 errors' found.txt
exit $failed
