# Each figure in the README's table of speeds stands on the page that its row links to.
rows=$(grep -P '^\| \[[^]]+\]\(docs/speed/[a-z]+\.md[^|]*\|[^|]*\|[^|]*\|$' README.md)
while IFS='|' read -r _ subject ours theirs _; do
    page=$(grep -oP '\]\(\K[^)#]+' <<<"$subject")
    for figure in $(grep -oP '\d+([.,]\d+)*' <<<"$ours $theirs"); do
        grep -qP "(?<![\d.,])\Q$figure\E(?![.,]?\d)" "$page" || { echo "$page lacks $figure" && exit 1; }
    done
done <<<"$rows"
