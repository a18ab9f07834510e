# Each screen and action of a battle, with music and at the screen's own pace: frames, and frames dropped.
# Dice of 129 sides are the slowest, since half of their rolls are made again.
cp games/starters/rpg/music/battle.mod games/lowtide/art/enemies/{crab,purser}.png assets/art/backdrop.png "$SCRATCH"
cd "$SCRATCH"
mkdir scripts hooks
echo 'on start { battle fight }' >scripts/fight.cws

potions='' junk=''
for n in $(seq 15); do
    potions+="p$n: 9, "
    junk+="  p$n: { type: potion, heal: 9, name: Long potion $n }"$'\n'
done
cat >hooks/siphon.c <<'C'
#include "gb/rpg/rules/battle/fighter.h"
SkillResult siphon(Fighter *user, Fighter *target)
{
    fighter_heal(user, fighter_take_damage(target, 4));
    return SKILL_HIT;
}
C

# row NAME BEFORE MEASURED: a playtest of the game that the variables describe.
row() {
    cat >game.yaml <<YAML
engine: rpg
title: Fight
start: { at: field, party: [ada, bo, cy] }
maps: { field: { file: backdrop.png } }
music: { battle: battle.mod }
heroes:
  ada: { stats: &ace { strength: 90, dexterity: 255, perception: 255, charisma: 255, vitality: 255 },
         skills: [s, attack], items: { ${bag-$potions} } }
  bo: { stats: *ace, items: { $potions } }
  cy: { stats: *ace, items: { $potions } }
skills: { s: { ${skill-type: attack} }, blast: { target: enemies, damage: 2d6 } }
items:
$junk
  bow: { type: ranged, damage: 50d129, ammo: arrow }
  arrow: { type: ammo, damage: 50d129 }
  elixir: { type: potion, heal: 50d129 }
  tonic: { type: boost, stat: strength, amount: 9 }
  bomb: { type: scroll, skill: blast }
enemies:
  crab: { battle: crab.png, stats: { vitality: ${hp-255} }, xp: ${xp-0}, damage: 3d6 }
  purser: { battle: purser.png, stats: { vitality: ${hp-255} } }
encounters:
  fight: { enemies: [${foes-crab, purser, crab}], first: party, loot: { ${loot-} } }
YAML
    echo "seed 1; start; next turn; wait 30; $2; measure row { $3 }" | sed 's/; ;/;/' >row.play
    printf '%-44s' "$1"
    for model in dmg cgb; do
        "$CARTWRIGHT" test . row.play --model $model | awk '/^row:/ { printf "%5d frames, %d dropped", $2, $4 } /^(FAIL|error)/'
    done
    echo
}
tap='hold a 2'
open="$tap; until byte fight_stage == 2"
act="$tap; next turn"
to_items='press right; wait 9'

row 'Open the skills' '' "$open"
row 'Open 15 items' "$to_items" "$open"
row 'Turn their page' "$to_items; $open; wait 2; press down; wait 9" 'hold down 2; until byte fight_stage == 2'
row 'Explain a skill' "$open; wait 2" 'hold select 2; until byte fight_stage == 3'
row 'Open the targets' "$open; wait 2" "$open"
skill_row() {
    skill=$2 row "$1" "$open; wait 2; ${3-}" "$act"
}
skill_row 'Attack' 'type: attack' "$open; wait 2"
skill_row 'Attack on three' 'type: attack, target: enemies'
skill_row 'Attack of 50d129 on three' 'type: attack, target: enemies, damage: 50d129'
bag='bow: 1, arrow: 9' skill_row 'The same with ammunition of 50d129' 'type: attack, target: enemies'
skill_row 'Stun three' 'type: stun, target: enemies'
all='modifiers: { strength: 9, dexterity: 9, perception: 9, charisma: 9 }'
skill_row 'Reduce four stats of three' "type: reduce, target: enemies, $all"
skill_row 'Boost four stats of three' "type: boost, target: allies, $all"
skill_row 'Morale of three' 'type: morale, target: allies, amount: 9'
skill_row 'Heal three by 50d129' 'type: heal, target: allies, heal: 50d129'
skill_row 'Cure three' 'type: cure, target: allies'
skill_row 'Native on three' 'type: native, target: enemies, function: siphon'
bag='elixir: 1' row 'Potion of 50d129' "$to_items; $open; wait 2; $open; wait 2" "$act"
bag='tonic: 1' row 'Boost item' "$to_items; $open; wait 2; $open; wait 2" "$act"
bag='bomb: 1' row 'Scroll on three' "$to_items; $open; wait 2" "$act"
row 'Scout' "press down; wait 9; $open; wait 2" "$act"
row 'Run' 'press down; wait 9; press right; wait 9' "$act"
row 'An attack, and three by the enemies' 'order attack; order attack; wait 2' 'press start; next turn'
last='press start; until byte fight_stage == 4'
hp=1 foes=purser row 'Victory' "$last" 'next turn'
hp=1 foes=crab xp=300 row 'Victory, and seven levels each' "$last" 'next turn'
hp=1 foes=crab loot='gold: 9, tonic: 1' row 'Victory, and loot with full bags' "$last" 'next turn; choose 1; choose 1; next turn'
