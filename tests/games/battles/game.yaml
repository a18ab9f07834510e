engine: rpg
title: Battles
start: { at: field.camp, party: [ada, bram, cleo] }
maps:
  field:
    file: art/field.png
    places:
      camp: { x: 4, y: 3 }
      slimes: { x: 4, y: 2 }
      king: { x: 3, y: 3 }
      doom: { x: 5, y: 3 }
      mob: { x: 4, y: 4 }
      gallery: { x: 3, y: 4 }
      grass: { x: 8, y: 4 }
      stone: { x: 1, y: 4 }
      cloud: { x: 1, y: 0 }
      bog: { x: 8, y: 4, width: 2, height: 2 }
      plank: { x: 8, y: 5 }
    random:
      - { every: 1, encounters: [doom, pup], weights: [0, 1], in: grass }
      - { encounters: [], in: plank }
      - { every: 1, encounters: [lesson], in: bog }

# A dexterity of 200 always hits one of 0, and is never hit by it.
heroes:
  ada:
    stats: { dexterity: 200, perception: 200, charisma: 200, vitality: 24 }
    growth: { vitality: 4 }
    skills: [attack, trip, rally, storm, { skill: mend, level: 2 }]
    items: { dagger: 1, vest: 1, potion: 3, tonic: 1, elixir: 1 }
  bram:
    stats: { dexterity: 200, vitality: 130 }
    items: { bow: 1, arrow: 2 }
  cleo:
    battle: art/statue.png
    stats: { dexterity: 200, vitality: 9 }
items:
  dagger: { type: melee, damage: 5 }
  bow: { type: ranged, damage: 3, ammo: arrow }
  arrow: { type: ammo, damage: 1 }
  vest: { type: armor, armor: 6 }
  potion: { type: potion, heal: 12 }
  elixir: { name: Elixir of dawn, type: potion, heal: 5, revive: true }
  tonic: { type: boost, stat: strength, amount: 30 }
  rock: { type: melee, stack: 1 }
skills:
  trip: { type: stun, turns: 2 }
  rally: { type: morale, target: allies, amount: 10 }
  storm: { type: attack, target: enemies, damage: 3, uses: 1 }
  mend: { type: heal, target: ally, heal: 4 }
  quake: { type: attack, target: enemies, damage: 11, penalty: -255 }
  reap: { type: attack, target: enemies, penalty: -255 }
enemies:
  slime: { stats: { dexterity: 0, vitality: 12 }, armor: 2, xp: 4 }
  pup: { stats: { dexterity: 0, vitality: 1 } }
  king:
    name: Slime king
    battle: { file: art/slime.png, rect: [0, 0, 16, 16], scale: 4 }
    stats: { dexterity: 0, vitality: 12 }
    armor: 3
    skills: [quake]
  reaper: { stats: { dexterity: 255, vitality: 255 }, damage: 200, skills: [reap] }
encounters:
  slimes: { enemies: [slime, slime, slime], first: party, loot: { gold: 6, potion: 2 } }
  king: { enemies: [pup, king], first: enemies, can_flee: false, loot: { rock: 45 } }
  mob: { enemies: [slime, slime], first: party }
  gallery: { enemies: [slime, king], first: party, backdrop: art/field.png }
  pup: { enemies: [pup] }
  doom: { enemies: [reaper], first: enemies }
  lesson: { enemies: [reaper], first: enemies, on_defeat: continue }
