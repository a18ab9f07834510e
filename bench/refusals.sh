# The CPU time and memory that it takes to refuse input past a limit. It fails if one takes a second or 200 MB.
# CASES='yaml_* png_bomb' narrows it.
blank=$(dirname "$CARTWRIGHT")/bench-blank
tiles=$PWD/games/starters/rpg/art/tiles.png
set -f +o pipefail
scripts/install-packages time
cd "$SCRATCH"

# times N TEXT: the text N times over, with each & in it counting from 1
times() { seq "$1" | sed "s/.*/$2/"; }
# run N CHARACTERS: N bytes of them, on one line
run() { yes -- "$2" | tr -d '\n' | head -c "$1"; }
# rpg [MAP [MORE]]
rpg() { printf 'engine: rpg\nstart: { at: m }\nmaps:\n  m: { %s }\n%s\n' "${1:-file: small.png}" "${2:-}" >game.yaml; }
script() { rpg && mkdir scripts && cat >scripts/a.cws; }
playtest() { rpg && cat >a.play; }
# tmx ATTRIBUTES: a map around what is on stdin
tmx() {
    rpg 'file: m.tmx'
    { echo "<map orientation='orthogonal' tilewidth='16' tileheight='16' ${1:-width='10' height='9'}>"; cat; echo '</map>'; } >m.tmx
}
tmj() {
    rpg 'file: m.tmj'
    { echo '{"type":"map","orientation":"orthogonal","tilewidth":16,"tileheight":16,"width":10,"height":9,'; cat; echo '}'; } >m.tmj
}
city() { echo 'engine: city
scenarios: { a: { name: A, map: a.txt } }' >game.yaml && cat >a.txt; }
chapter() { echo 'engine: fmv' >game.yaml && mkdir chapters && cat >chapters/level1.xml; }

case_text_file_too_long() { run 17000000 '# ' | script; }
case_text_of_accents() { { run 16000000 $'e\u0301'; printf '\n"'; } | script; }
case_text_of_kanji() { { run 15000000 '漢'; printf '\n"'; } | script; }
case_yaml_aliases() {
    rpg && echo 'a0: &a0 [x, x, x, x, x, x, x, x, x]' >>game.yaml
    for i in $(seq 30); do echo "a$i: &a$i [$(run 60 "*a$((i - 1))      ," | sed 's/,[^,]*$//')]"; done >>game.yaml
}
case_yaml_brackets() { rpg && { printf 'x: '; run 8000000 '['; } >>game.yaml; }
case_yaml_values() { rpg && { printf 'x: ['; run 16000000 '1,'; } >>game.yaml; }
case_yaml_unknown_keys() { rpg && times 120000 'key&: 1' >>game.yaml; }
case_yaml_blocks() { rpg && times 300000 'key&: |\n  x' >>game.yaml; }
case_yaml_long_alias() {
    rpg && { echo 'words: {}'; printf 'title: &t '; run 8000000 'word '; printf '\nitems:\n'; times 250 '  i&: { type: quest, description: *t }'; } >>game.yaml
}
case_include_cycle() { rpg '' 'include: a.yaml' && echo 'include: game.yaml' >a.yaml; }
case_include_chain() { rpg '' 'include: 1.yaml' && for i in $(seq 1100); do echo "include: $((i + 1)).yaml" >"$i.yaml"; done; }
case_maps_300() { rpg && times 299 '  m&: { file: small.png }' >>game.yaml; }
case_maps_255_large() { "$blank" 4096 4096 >a.png && rpg && times 254 '  m&: { file: a.png }' >>game.yaml; }
case_maps_300_large() { "$blank" 4096 4096 >a.png && rpg && times 299 '  m&: { file: a.png }' >>game.yaml; }
case_places() { rpg "file: small.png, places: { $(times 50000 'p&: { x: 1, y: 1 },' | tr -d '\n') }"; }
case_places_large() {
    "$blank" 4096 4096 >a.png && rpg "file: a.png, cell: 8, places: { $(times 2000 'p&: { x: 0, y: 0, width: 512, height: 512 },' | tr -d '\n') }"
}
case_text_map() { rpg "tileset: $tiles, legend: { x: 0 }, grid: $(run 4000000 x)"; }
case_text_map_legend() { rpg "tileset: $tiles, cell: 32, grid: x, legend: { $(times 100000 'k&: 0,' | tr -d '\n') }"; }
case_png_bomb() { "$blank" 60000 60000 >a.png && rpg 'file: a.png'; }
case_png_8192() { "$blank" 8192 8192 >a.png && rpg 'file: a.png'; }
case_png_long_map() { "$blank" 16384 1024 >a.png && rpg 'file: a.png'; }
case_png_as_sheet() { "$blank" 4096 4096 >a.png && rpg '' 'sprites: { a: a.png }
heroes: { h: { walk: a.png, battle: a.png } }'; }
case_png_as_font() { "$blank" 4096 4096 >a.png && rpg '' 'font: a.png
frame: a.png'; }
case_scale() { "$blank" 4096 4096 >a.png && rpg '' 'title_screen: { file: a.png, scale: 8 }'; }
case_scale_number() { rpg '' 'title_screen: { file: small.png, scale: 4000000000 }'; }
case_rect() { rpg '' 'title_screen: { file: small.png, rect: [16384, 0, 16384, 16384] }'; }
case_tmx_size() { tmx "width='100000' height='100000'" </dev/null; }
case_tmx_layer_bomb() {
    echo "<layer width='10' height='9'><data encoding='base64' compression='gzip'>$(head -c 300M /dev/zero | gzip -1 | base64)</data></layer>" | tmx
}
case_tmx_layers() {
    times 2000 "<layer width='256' height='256'><data encoding='base64' compression='gzip'>$(head -c 256K /dev/zero | gzip | base64 -w0 | sed 's,/,\\/,g')<\/data><\/layer>" |
        tmx "width='256' height='256'"
}
case_tmx_groups() { run 7000000 '<group>' | tmx; }
case_tmx_elements() { run 16000000 '<a/>' | tmx; }
case_tmx_attributes() { { echo '<a'; times 200000 'a&="1"'; echo '/><'; } | tmx; }
case_tmx_entities() { rpg 'file: m.tmx' && echo '<!DOCTYPE map [<!ENTITY a "&a;&a;">]><map>&a;</map>' >m.tmx; }
case_tmx_template_cycle() {
    echo '<objectgroup><object id="1" template="a.tx"/></objectgroup>' | tmx && echo '<template><object template="a.tx"/></template>' >a.tx
}
case_tmx_objects() {
    { echo '<objectgroup>'; times 100000 '<object id="&" name="p&" x="0" y="0" width="4096" height="4096"\/>'; echo '</objectgroup>'; } |
        tmx "width='256' height='256'"
}
case_tmj_numbers() { { printf '"layers":[{"type":"tilelayer","width":10,"height":9,"data":['; run 16700000 '0,'; echo '0]}]'; } | tmj; }
case_tmj_strings() { { printf '"layers":['; run 16500000 '"",'; echo '0]'; } | tmj; }
case_tmj_keys() { { times 1200000 '"&":0,'; echo '"layers":[{"type":"tilelayer"}]'; } | tmj; }
case_tmj_brackets() { { printf '"layers":'; run 200000 '['; } | tmj; }
case_script_brackets() { { printf 'on start if '; run 8000000 '('; } | script; }
case_script_nots() { { printf 'on start if '; run 8000000 'not '; } | script; }
case_script_blocks() { { echo 'on start {'; times 500000 'if 1 == 1 {'; } | script; }
case_script_else_chain() { { echo 'on start { if 1 == 1 {'; times 300000 '} else if 1 == 1 {'; } | script; }
case_script_call_cycle() { { echo 'on start { call p1 }'; seq 20000 | awk '{ print "proc p" $1 " { call p" $1 % 20000 + 1 " }" }'; } | script; }
case_script_flags() { times 100000 'on start if f& { set f& }' | script; }
case_script_unknown_names() { { times 5000 'proc there& { }'; times 50000 'on start { call other& }'; } | script; }
case_script_noise() { run 16000000 '} ] ' | script; }
case_script_words() { { echo 'on start {'; times 150000 "say \"& $(run 90 'word ')\""; echo '}'; } | script; }
case_play_too_long() { run 5000000 'wait 1;' | playtest; }
case_play_blocks() { run 2000000 'repeat 2 {' | playtest; }
case_play_noise() { run 2000000 'x;' | playtest; }
case_city_grid() { times 4000 "$(run 4000 .)" | city; }
case_chapter_depth() { run 4000000 '<chapter>' | chapter; }
case_chapter_elements() { { echo '<chapter><events>'; run 4000000 '<event/>'; } | chapter; }
case_song() { run 17000000 x >a.mod && rpg 'file: small.png, music: a.mod'; }

status=0
printf '%-22s %6s %5s  %s\n' case 'CPU s' MB message
for name in $(compgen -A function case_ | sed 's/^case_//'); do
    wanted=
    for pattern in ${CASES:-'*'}; do [[ $name == $pattern ]] && wanted=1; done
    [ "$wanted" ] || continue
    mkdir "$name" && cd "$name"
    "$blank" 160 144 >small.png
    "case_$name"
    command=(build)
    [ ! -e a.play ] || command=(test . a.play)
    code=0
    (ulimit -t 5 -v 2000000 && exec /usr/bin/time -o used -f '%U %S %M' "$CARTWRIGHT" "${command[@]}") >/dev/null 2>errors || code=$?
    tail -n 1 used | awk -v name="$name" -v code=$code -v message="$(sed -n 's/^.*error: //p' errors | head -n 1 | cut -c 1-80)" '{
        missed = code != 1 || $1 + $2 >= 1 || $3 >= 200000
        printf "%-22s %6.2f %5d  %s%s\n", name, $1 + $2, $3 / 1000, missed ? "MISSED (status " code ") " : "", message
        exit missed }' || status=1
    cd .. && rm -r "$name"
done
exit $status
