# tests/saves/later is the next version of this game.
engine: rpg
title: The Well
start: { at: yard.gate, party: [ada, bram], gold: 20 }
maps:
  yard:
    name: The yard
    tileset: art/tiles.png
    music: music/village.mod
    tiles: { lit: 60, open: 152 }
    legend: { ".": 0, "#": { tile: 5, solid: true }, g: { tile: 0, name: gate }, d: { tile: 2, name: door, to: hut.mat } }
    grid: |
      ##########
      #g.......#
      #........#
      #.......d#
      ##########
    places:
      cat: { x: 2, y: 1, sprite: art/cat.png }
      wall: { x: 4, y: 0 }
      lamp: { x: 5, y: 0 }
      well: { x: 0, y: 1 }
      shrine: { x: 1, y: 0 }
      corner: { x: 1, y: 3 }
      middle: { x: 5, y: 2 }
  hut:
    tileset: art/tiles.png
    legend: { ".": 0, m: { tile: 0, name: mat } }
    grid: |
      m..
    places:
      bed: { x: 2, y: 0 }
heroes:
  ada:
    name: Ada
    stats: { strength: 55, dexterity: 60, perception: 40, charisma: 45, vitality: 24 }
    skills: [attack, trip]
    items: { dagger: 1, bun: 2, rope: 1 }
  bram:
    name: Bram
    stats: { strength: 35, dexterity: 50, perception: 70, charisma: 55, vitality: 18 }
    items: { tea: 3 }
  cleo:
    name: Cleo
    stats: { strength: 35, dexterity: 50, perception: 70, charisma: 55, vitality: 18 }
items:
  dagger: { name: Dagger, type: melee, damage: 1d4+1 }
  bun: { name: Bun, type: potion, heal: 5 }
  tea: { name: Tea, type: potion, heal: 9 }
  rope: { name: Rope, type: boost, stat: strength, amount: 5 }
  key: { name: Key, type: quest }
skills:
  trip: { name: Trip, type: stun }
  mend: { name: Mend, type: heal, target: ally, heal: 4, field: true, uses: 3 }
