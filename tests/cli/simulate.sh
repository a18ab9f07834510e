# cartwright simulate, on fights whose odds can be worked out by hand.
cp assets/art/backdrop.png "$SCRATCH/field.png"
cd "$SCRATCH"
mkdir hooks
cat >game.yaml <<'YAML'
engine: rpg
title: Odds
start: { at: field }
maps: { field: { file: field.png } }
heroes:
  ada: { stats: { dexterity: 55, vitality: 1 }, growth: { vitality: 50 } }
  bo: { stats: { dexterity: 200 } }
skills:
  doom: { type: native, function: doom }
enemies:
  rat: { stats: { dexterity: 45, vitality: 1 } }
  witch: { stats: { vitality: 1 }, skills: [doom] }
  wall: { damage: 0, stats: { dexterity: 255 } }
encounters:
  rat: { enemies: [rat], first: party }
  witch: { enemies: [witch], first: enemies }
  wall: { enemies: [wall] }
YAML
cat >hooks/doom.c <<'C'
#include "gb/rpg/rules/battle/fighter.h"
SkillResult doom(Fighter *user, Fighter *target)
{
    (void)user;
    fighter_take_damage(target, 10);
    return SKILL_HIT;
}
C

# between KEY LOW HIGH, of the JSON on the standard input
between() {
    grep -o "\"$1\": [0-9.]*" | awk -v low="$2" -v high="$3" '{ print } END { exit !($2 >= low && $2 <= high) }'
}

# Ada hits 75.85% of the time and the rat 59.95%, so a round goes on with 0.2415 * 0.4005 = 0.0967.
"$CARTWRIGHT" simulate . rat --runs 100000 --seed 5 --json >rat.json
between runs 100000 100000 <rat.json
between win_rate 0.835 0.844 <rat.json
between mean_rounds 1.102 1.112 <rat.json
"$CARTWRIGHT" simulate rat --party bo,ada --json | between win_rate 1 1
"$CARTWRIGHT" simulate witch --json | between win_rate 0 0
"$CARTWRIGHT" simulate witch --level 2 --json | between win_rate 0.99 1
"$CARTWRIGHT" simulate --runs 20 >table.txt
grep -E '^wall +0\.0% +0\.0 to +16\.1% +200\.0 .*never ended' table.txt
"$CARTWRIGHT" simulate rat >rat.txt
grep 'up to 100% 100.0% ########' rat.txt

if "$CARTWRIGHT" simulate rats --party adda --level 51 2>errors.txt; then exit 1; fi
grep "Did you mean 'rat'" errors.txt
grep "Did you mean 'ada'" errors.txt
grep 'from 1 to 50' errors.txt

# Plain attacks lose to a brute who never misses. The right weapon wins, and so do skills and potions.
cat >game.yaml <<'YAML'
engine: rpg
title: Brute
start: { at: field }
maps: { field: { file: field.png } }
heroes:
  ada: { stats: { dexterity: 130 }, skills: [attack, { skill: smash, level: 2 }], items: { twig: 1 } }
skills:
  smash: { type: attack, bonus: 12, uses: 1 }
  maul: { type: attack, penalty: -255 }
items:
  twig: { type: melee, damage: 2 }
  axe: { type: melee, damage: 7 }
  potion: { type: potion, heal: 20 }
enemies:
  brute: { stats: { dexterity: 0, vitality: 14 }, damage: 4, skills: [maul] }
encounters:
  brute: { enemies: [brute], first: party }
YAML
"$CARTWRIGHT" simulate brute --level 2 --items potion,potion --json | between win_rate 0 0
"$CARTWRIGHT" simulate brute --items axe --json | between mean_rounds 2 2
"$CARTWRIGHT" simulate brute --skills --json | between win_rate 0 0
"$CARTWRIGHT" simulate brute --skills --level 2 --json | between mean_rounds 1 1
"$CARTWRIGHT" simulate brute --skills --items potion,potion --json | between win_rate 1 1
if "$CARTWRIGHT" simulate brute --items axe,twig,potin 2>errors.txt; then exit 1; fi
grep "'twig', and no hero is left" errors.txt
grep "Did you mean 'potion'" errors.txt
