# The schemas against a real validator, and the files that `new` leaves for editors.
repository=$PWD
cd "$SCRATCH"
validate() { /usr/bin/jsonschema --error-format '{file_name}: {error.message}
' "$@"; }

for starter in "$repository"/games/starters/*/; do
    name=$(basename "$starter")
    "$CARTWRIGHT" new "$name" "$name" >/dev/null
    schema=$name/$(sed -n '1s/^# yaml-language-server: $schema=//p' "$name/game.yaml")
    yq . "$name/game.yaml" >"$name.json"
    validate -i "$name.json" "$schema"
    jq -e '[.. | .properties? | objects | .[] | .description | length > 0] | length > 2 and all' "$schema" >/dev/null
    grep -qx /build/ "$name/.gitignore"
done
"$CARTWRIGHT" schema rpg | cmp - rpg/.vscode/game.schema.json

# The build and the schema must agree on each of these changes to the starter. JSON is YAML.
wrong=('.titel = "x"' '.hardware = "nes"' '.maps.shop.cell = 12' '.start.gold = -1' '.maps.shop.wrap = 3'
    '.maps["a b"] = .maps.shop' '.shops.marla = "bun"' '.maps.shop.tiles.open = {solid: true}' 'del(.maps)')
right=('.title = 1984' '.maps.shop.wrap = null' '.maps.shop.wrap = "no"' '.maps["łąka"] = .maps.shop'
    '.maps.shop.tiles.open = {tile: 152}')
cp rpg.json rpg/unchanged.yaml
"$CARTWRIGHT" build rpg/unchanged.yaml
cases=()
for change in "${wrong[@]}"; do
    jq "$change" rpg.json >"rpg/wrong${#cases[@]}.yaml"
    cases+=("-irpg/wrong${#cases[@]}.yaml")
    if "$CARTWRIGHT" build "${cases[-1]#-i}" 2>/dev/null; then echo "the build took: $change" && exit 1; fi
done
validate "${cases[@]}" rpg/.vscode/game.schema.json 2>refused.txt || true
[ "$(grep -o '^rpg/wrong[0-9]*' refused.txt | sort -u | wc -l)" -eq ${#wrong[@]} ]
cases=()
for change in "${right[@]}"; do
    jq "$change" rpg.json >"right${#cases[@]}.json"
    cases+=("-iright${#cases[@]}.json")
    sed 's/: null/:/' "${cases[-1]#-i}" >rpg/right.yaml
    "$CARTWRIGHT" build rpg/right.yaml >/dev/null
done
validate "${cases[@]}" rpg/.vscode/game.schema.json

# The grammars know each word that begins a row of the statement tables, or a line of a starter's playtest.
grammars=rpg/.vscode/extensions/cartwright
words() { jq -r '.patterns[].match // empty' "$grammars/$1.tmLanguage.json" | grep -oE '[a-z_]+'; }
grep -hoP '^[A-Z]+\(\w+, "\K[a-z_]+' "$repository"/gb/rpg/rules/script/statements/*.def >cws.words
grep -hoP '^\s*\K[a-z_]+' ./*/tests/*.play >play.words
missing=$(for language in cws play; do grep -vxFf <(words $language) $language.words || true; done)
[ -z "$missing" ] || { echo "the grammars lack: $missing" && exit 1; }
jq -e '.contributes.grammars | length == 2' $grammars/package.json >/dev/null
jq -e '.propertyTypes[] | select(.name == "Moves").values == ["still", "wander", "patrol"]' rpg/game.tiled-project >/dev/null

# A refresh replaces what is generated, and leaves what the author may have changed.
echo mine | tee rpg/.gitignore >rpg/.vscode/game.schema.json
"$CARTWRIGHT" editors rpg >/dev/null
[ "$(cat rpg/.gitignore)" = mine ]
"$CARTWRIGHT" schema rpg | cmp - rpg/.vscode/game.schema.json
