# Battles: simulate's speed, and the ROM beside the host. LAPS=5 makes it a soak.
cp assets/art/backdrop.png "$SCRATCH/field.png"
cat >"$SCRATCH/game.yaml" <<'YAML'
engine: rpg
title: Three against three
start: { at: field, party: [ada, bo, cy] }
maps: { field: { file: field.png } }
heroes:
  ada: { stats: { strength: 62, dexterity: 55, vitality: 24 }, items: { dagger: 1, vest: 1 } }
  bo: { stats: { dexterity: 50, vitality: 20 }, items: { bow: 1, arrow: 9 } }
  cy: { stats: { dexterity: 45, vitality: 22 }, items: { fang: 1 } }
items:
  dagger: { type: melee, damage: 1d6+1 }
  bow: { type: ranged, damage: 2d4, ammo: arrow }
  arrow: { type: ammo, damage: 1 }
  fang: { type: vampiric, damage: 1d4 }
  vest: { type: armor, armor: 6 }
skills:
  trip: { type: stun, penalty: 10 }
  jeer: { type: reduce, modifiers: { strength: 10, dexterity: 5 } }
enemies:
  rat: { stats: { dexterity: 45, vitality: 8 }, damage: 1d4 }
  thug: { stats: { strength: 60, dexterity: 50, vitality: 22 }, damage: 2d4, armor: 3, skills: [attack, trip, jeer] }
encounters:
  rats: { enemies: [rat, rat, rat] }
  thugs: { enemies: [thug, thug, thug] }
YAML

TIMEFORMAT='%U %S'
for encounter in rats thugs; do
    { time "$CARTWRIGHT" simulate "$SCRATCH" $encounter --runs 1000000 --json >"$SCRATCH/found.json"; } 2>"$SCRATCH/time"
    rounds=$(grep -o '"mean_rounds": [0-9.]*' "$SCRATCH/found.json" | cut -d' ' -f2)
    awk -v name=$encounter -v rounds="$rounds" \
        '{ printf "simulate %s: %.0f battles a CPU second, of %.1f rounds\n", name, 1e6 / ($1 + $2), rounds }' "$SCRATCH/time"
done

"$(dirname "$CARTWRIGHT")/bench-battle" "$SCRATCH/dmg" dmg 100 "${LAPS:-1}"
"$(dirname "$CARTWRIGHT")/bench-battle" "$SCRATCH/cgb" cgb 20 1
