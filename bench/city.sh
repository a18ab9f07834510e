# The city engine's waits, in frames. CITIES names a folder of further maps, such as µCity's scenarios as letters.
cp -rL games/starters/city "$SCRATCH/game"
cd "$SCRATCH/game"

# The most lots that a map can hold in use: a street, and then two rows of single houses, stores and workshops.
awk 'BEGIN {
    for (y = 0; y < 64; y++) {
        line = ""
        for (x = 0; x < 64; x++) {
            if (x < 4) line = line (y % 16 < 4 ? "E" : "-")
            else if (x == 63 || y % 3 == 0) line = line (x % 20 == 3 ? "+" : "#")
            else line = line substr(y % 3 == 1 ? "RrRCRrRc" : "rRrRiRIR", x % 8 + 1, 1)
        }
        print line
    }
}' >maps/sprawl.txt

printf 'engine: city\ntitle: Bench\nscenarios:\n' >game.yaml
names=()
for map in ${CITIES:+"$CITIES"/*.txt} maps/*.txt maps/*.tmx; do
    name=$(basename "${map%.*}")
    names+=("$name")
    cp -n "$map" maps/ 2>/dev/null || true
    echo "  $name: { map: maps/$(basename "$map"), funds: 500000, disasters: false }" >>game.yaml
done
"$(dirname "$CARTWRIGHT")/bench-city" . "${names[@]}"
