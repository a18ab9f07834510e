# The next version of tests/games/saves. Everything has moved, and much is renamed, new or gone.
engine: rpg
title: The Wishing Well
save_id: the well
battery: 128
renamed:
  yard: court
  court: garden
  yard.lamp: garden.lantern
  lit: burning
  drank: sipped
  coins: debt
  ada: zoe
  bun: roll
  mend: heal
  pray: kneel
  art/bram.png: art/elder.png
start: { at: road.sign, party: [dov] }
words: { letters: "żabcdefoeZ" }
maps:
  road:
    tileset: art/tiles.png
    music: music/battle.mod
    legend: { ".": 0, s: { tile: 0, name: sign }, d: { tile: 2, name: door, to: garden.gate } }
    grid: |
      s.d
  garden:
    name: The garden
    tileset: art/tiles.png
    music: music/village.mod
    tiles: { open: 152, burning: 60 }
    legend: { ".": 0, "#": { tile: 5, solid: true }, g: { tile: 0, name: gate } }
    grid: |
      ##########
      #g.......#
      #........#
      ##.......#
      ##########
    places:
      dog: { x: 7, y: 1, sprite: art/cat.png }
      shrine: { x: 1, y: 0 }
      lantern: { x: 5, y: 0 }
      middle: { x: 5, y: 2 }
      wall: { x: 4, y: 0 }
      cat: { x: 2, y: 1, sprite: art/cat.png }
heroes:
  dov:
    stats: { strength: 35, dexterity: 50, perception: 70, charisma: 55, vitality: 18 }
  cleo:
    name: Cleo
    stats: { strength: 35, dexterity: 50, perception: 70, charisma: 55, vitality: 18 }
  zoe:
    stats: { strength: 55, dexterity: 60, perception: 40, charisma: 45, vitality: 12 }
    skills: [attack, { skill: jab, level: 2 }]
items:
  key: { type: potion, heal: 1 }
  tea: { type: potion, heal: 9 }
  stick: { type: melee, damage: 1d2 }
  roll: { type: quest }
  dagger: { name: Dagger, type: melee, damage: 1d4+1 }
skills:
  heal: { type: heal, target: ally, heal: 4, field: true, uses: 3 }
  jab: { type: attack }
