engine: rpg
title: Scripts
start: { at: hall.start, party: [ada], gold: 20 }
maps:
  hall:
    tileset: art/tiles.png
    tiles: { floor: 0 }
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "@": { tile: 0, name: start }
      "1": { tile: 2, solid: true, name: sums }
      "2": { tile: 2, solid: true, name: flow }
      "3": { tile: 2, solid: true, name: menu }
      "4": { tile: 2, solid: true, name: stage }
      "5": { tile: 2, solid: true, name: party }
      "6": { tile: 2, solid: true, name: hooks }
      "7": { tile: 2, solid: true, name: ending }
      "8": { tile: 2, solid: true, name: gallery }
      "g": { tile: 1, solid: true, name: gate }
      "m": { tile: 0, name: mat }
      "t": { tile: 0, name: trap }
      "x": { tile: 0, name: mark }
      "c": { tile: 0, name: cat, sprite: art/walker.png }
      "h": { tile: 0, name: ghost, sprite: art/walker.png, if: haunted and not has charm }
    grid: |
      #1234567##
      #..@.....8
      #.......m#
      #.c..x...#
      #.......h#
      ##g#######
      ##t#######
  cellar:
    tileset: art/tiles.png
    legend: { ".": 0, "#": { tile: 1, solid: true }, "l": { tile: 0, name: landing } }
    grid: |
      #####
      #.l.#
      #####
    places:
      wall: { x: 2, y: 0 }
heroes:
  ada: { name: Ada, stats: { strength: 99, dexterity: 99, perception: 40, charisma: 200, vitality: 60 } }
  bo: { name: Bo, stats: { strength: 40, dexterity: 40, perception: 40, charisma: 10, vitality: 20 } }
items:
  charm: { name: Charm, type: quest }
  potion: { name: Potion, type: potion, heal: 5, price: 8 }
skills:
  trip: { name: Trip, type: stun, check: dexterity, turns: 1 }
enemies:
  rat: { name: Rat, stats: { strength: 5, dexterity: 5, perception: 5, charisma: 5, vitality: 2 }, xp: 1 }
encounters:
  rat: { enemies: [rat] }
shops:
  stall: [potion]
