engine: rpg
title: The Hill Market
start: { at: hill.gate, party: [ada, bram, cleo], gold: 120 }
maps:
  hill:
    name: Castle Hill
    file: hill.png
    places:
      gate: { x: 4, y: 4 }
      stall: { x: 4, y: 3 }
      scribe: { x: 3, y: 4 }
      hoard: { x: 5, y: 4 }
      inn: { x: 4, y: 5 }
heroes:
  ada:
    name: Ada
    stats: { strength: 45, dexterity: 55, perception: 40, charisma: 30, vitality: 24 }
    growth: { vitality: 4 }
    skills: [attack, mend, trip, smash, { skill: jeer, level: 2 }]
    items: { dagger: 1, vest: 1, potion: 3, sword: 1, tonic: 2, bell: 1, arrow: 20 }
  bram:
    name: Bram
    stats: { strength: 60, dexterity: 35, perception: 30, charisma: 20, vitality: 130 }
    items: { sword: 1 }
  cleo:
    name: Cleo
    stats: { strength: 30, dexterity: 50, perception: 60, charisma: 55, vitality: 18 }
  dov:
    name: Dov
    stats: { strength: 30, dexterity: 50, perception: 60, charisma: 55, vitality: 18 }
items:
  dagger: { name: Dagger, type: melee, damage: 1d6+1, price: 15, description: Short and quick. }
  sword: { name: Long sword, type: melee, damage: 2d6, price: 60 }
  bow: { name: Hunting bow, type: ranged, damage: 2d4, ammo: arrow, price: 45, usable_by: [ada, cleo] }
  arrow: { name: Arrow, type: ammo, damage: 1, stack: 31, price: 1 }
  vest: { name: Leather vest, type: armor, armor: 6, price: 30 }
  plate: { name: Plate mail, type: armor, armor: 14, price: 400 }
  tonic: { name: Tonic, type: boost, stat: strength, amount: 10, price: 12 }
  potion: { name: Potion, type: potion, heal: 12, price: 8, description: Tastes of mint and of the cellar it was brewed in. }
  bell: { name: Silver bell, type: quest, description: It wants to be rung. }
  brick: { name: Brick, type: melee, damage: 1d2, stack: 1 }
skills:
  mend: { name: Mend, type: heal, target: ally, check: perception, heal: 5, field: true, uses: 2 }
  trip: { name: Trip, type: stun, check: dexterity, turns: 1, description: Sweeps a foe off its feet. }
  smash: { name: Smash, type: attack, penalty: 15, bonus: 4 }
  jeer: { name: Jeer, type: reduce, check: charisma, turns: 3, modifiers: { strength: 10 } }
shops:
  stall: [potion, tonic, dagger, sword, bow, arrow, vest, plate]
