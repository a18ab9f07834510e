# Each link and picture in the manual leads to a file, and to a heading if it names one. Each page and picture is linked to.
prose() { awk '/^```/ { code = !code; next } !code' "$1"; }
anchors() { prose "$1" | sed -n 's/^#\+ //p' | sed 's/.*/\L&/; s/[^[:alnum:] _-]//g; s/ /-/g'; }

for page in *.md $(find docs games -name '*.md'); do
    prose "$page" | { grep -oP '\]\(\K(?!https?:)[^)]+' || true; } | while IFS='#' read -r path anchor; do
        target=$page
        [ -z "$path" ] || target=$(realpath -m --relative-to=. "$(dirname "$page")/$path")
        [ "$target" = "$page" ] || echo "$target" >>"$SCRATCH/linked"
        if [ ! -e "$target" ]; then
            echo "$page: there is no $path"
        elif [ -n "$anchor" ] && ! grep -qxF -- "$anchor" <(anchors "$target"); then
            echo "$page: $target has no heading #$anchor"
        fi
    done
done >"$SCRATCH/faults"
find docs -type f | { grep -vxFf "$SCRATCH/linked" || true; } | sed 's/$/: nothing links to it/' >>"$SCRATCH/faults"
cat "$SCRATCH/faults"
test ! -s "$SCRATCH/faults"
