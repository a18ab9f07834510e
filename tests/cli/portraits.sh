# `portraits:` gives the same screens as the `portrait` statement written out.
for game in listed spelt; do
    mkdir -p "$SCRATCH/$game/scripts"
    cp assets/art/backdrop.png "$SCRATCH/$game/field.png"
    cp games/starters/rpg/art/elder_face.png games/starters/rpg/art/marla_face.png "$SCRATCH/$game"
    printf 'engine: rpg\ntitle: Faces\nstart: { at: field }\nmaps: { field: { file: field.png } }\n' \
        >"$SCRATCH/$game/game.yaml"
done
cp tests/portraits/*.png "$SCRATCH/spelt"
cd "$SCRATCH"
echo 'portraits: { Marla: marla_face.png, Old Tom: elder_face.png }' >>listed/game.yaml
cat >listed/scripts/a.cws <<'CWS'
on start {
    say "Old Tom" "One."
    say "Tom" "Two."
    portrait "marla_face.png"
    say "Old Tom" "Three."
}
CWS
cat >spelt/scripts/a.cws <<'CWS'
on start {
    portrait "elder_face.png"
    say "Old Tom" "One."
    portrait off
    say "Tom" "Two."
    portrait "marla_face.png"
    say "Old Tom" "Three."
}
CWS
{
    echo start
    printf 'wait 30; screenshot %s.png; press a\n' 1 2 3
} >take.play
"$CARTWRIGHT" test spelt take.play
sed 's/screenshot/expect screen/' take.play >compare.play
"$CARTWRIGHT" test listed compare.play 2>warnings.txt
grep "no 'say' has the title 'Marla'" warnings.txt

echo "On the Color a portrait has its own colours, over a faded map too"
echo 'on start { portrait "face.png"  say "One."  fade out  say "Two." }' >spelt/scripts/a.cws
echo 'start; wait 30; expect screen spelt/shown.png; press a; wait 60; expect text "Two."; expect screen spelt/shown.png' >own.play
"$CARTWRIGHT" test spelt own.play --strict

echo 'portraits: { Marla: nobody.png }' >>spelt/game.yaml
if "$CARTWRIGHT" build spelt 2>errors.txt; then exit 1; fi
grep 'game.yaml:5:.*nobody.png' errors.txt
