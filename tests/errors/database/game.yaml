engine: rpg
title: Bad database
start: { at: field, party: [ada, ada, bob] }
maps:
  field: { file: field.png, random: { encounters: [mob, ratz], weights: [1], in: grass } }
levels: [10, 30, 30]
heroes:
  ada:
    battle: field.png
    stats: { strength: 256 }
    skills: [attack, trip, mend, jeer, zap]
    items: { dagger: 1, potion: 200 }
  bo: { level: 9, skills: [trip, trip], items: { daggr: 1 } }
items:
  dagger: { type: melee, damage: 1d }
  axe: { type: melee, damage: 99d6, usable_by: [cy] }
  bow: { type: ranged, damage: 2d4, ammo: dagger }
  vest: { type: armor }
  tonic: { type: boost, stat: vitality, amount: 5 }
  potion: { type: potion, heal: 12, damage: 3 }
  gold: { type: quest }
skills:
  attack: { type: stun }
  trip: { type: stun }
  mend: { type: heal, heal: 2d4 }
  jeer: { type: reduce }
  zap: { type: native, function: "zap()" }
enemies:
  rat: { weights: [0, 0] }
  giant: { battle: { file: slime.png, rect: [0, 0, 16, 16], scale: 4 } }
  titan: { battle: { file: slime.png, rect: [0, 0, 16, 16], scale: 5 } }
encounters:
  mob: { enemies: [rat, rat, rat, rat] }
  giants: { enemies: [giant, giant, giant], loot: { potoin: 1 } }
  cave: { enemies: [rat], backdrop: slime.png }
shops:
  stall: [potion]
