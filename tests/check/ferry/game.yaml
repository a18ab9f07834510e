# A sound game with gold, a shop, levels, random fights and a boss that takes training. See ../faults.
engine: rpg
title: Ferry
start: { at: town.home, party: [ada], gold: 20 }
maps:
  town:
    tileset: art/tiles.png
    tiles: { floor: 0 }
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "@": { tile: 0, name: home }
      "m": { tile: 0, name: mayor, sprite: art/walker.png }
      "f": { tile: 0, name: ferryman, sprite: art/walker.png }
      "s": { tile: 2, solid: true, name: stall }
      "i": { tile: 2, solid: true, name: inn }
      "c": { tile: 2, solid: true, name: cupboard }
      "g": { tile: 1, solid: true, name: gate }
      "w": { tile: 0, name: road, to: woods.edge }
    grid: |
      #s#i#c###
      #.@.....#
      #m....f.#
      ####g####
      ####w####
  woods:
    tileset: art/tiles.png
    random: { every: 8, encounters: [wolf] }
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "e": { tile: 0, name: edge }
      "t": { tile: 0, name: path, to: town.home }
      "p": { tile: 2, name: hole, to: pit.floor }
      "b": { tile: 2, solid: true, name: bush }
    grid: |
      ##t####
      #.e..b#
      #....p#
      #######
  pit:
    tileset: art/tiles.png
    legend: { ".": 0, "#": { tile: 1, solid: true }, "f": { tile: 0, name: floor }, "r": { tile: 2, name: rope, to: woods.edge } }
    grid: |
      #####
      #f.r#
      #####
  isle:
    tileset: art/tiles.png
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "p": { tile: 0, name: pier }
      "b": { tile: 2, name: boat }
      "g": { tile: 0, name: guard, sprite: art/walker.png }
      "o": { tile: 0, name: ogre, sprite: art/walker.png }
    grid: |
      ####.###
      #bp.g.o#
      ########
heroes:
  ada:
    stats: { strength: 50, dexterity: 50, perception: 40, charisma: 40, vitality: 14 }
    growth: { strength: 12, dexterity: 6, vitality: 8 }
items:
  key: { type: quest }
  pearl: { type: quest, price: 30 }
  ticket: { type: quest, price: 45 }
  potion: { type: potion, heal: 10, price: 8 }
enemies:
  wolf: { stats: { strength: 20, dexterity: 20, perception: 20, charisma: 5, vitality: 3 }, damage: 1d2, xp: 12 }
  ogre: { stats: { strength: 50, dexterity: 60, perception: 20, charisma: 5, vitality: 50 }, damage: 1d2+3 }
encounters:
  wolf: { enemies: [wolf], loot: { gold: 12 } }
  ogre: { enemies: [ogre], can_flee: false }
shops:
  stall: [potion, ticket]
