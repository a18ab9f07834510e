engine: rpg
title: Walks
start: { at: hall.mat }
maps:
  hall:
    tileset: tiles.png
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "=": { tile: 2, counter: true, solid: true }
      "m": { tile: 0, name: mat }
      "t": { tile: 3, name: trap }
      "b": { tile: 3, name: bell }
      "c": { tile: 3, name: coin }
      "g": { tile: 2, name: gate, solid: true }
      "l": { tile: 2, name: lever, solid: true }
      "v": { tile: 0, name: vault }
      "d": { tile: 2, name: door, to: ring.door }
    grid: |
      ##############
      #m.t..#...c..#
      #.....b......#
      #l....#..#=#.#
      ###g###..#.#.#
      #.v..##..###.#
      ########d#####
    places:
      clerk: { x: 10, y: 4, sprite: blob.png }
  ring:
    tileset: tiles.png
    wrap: true
    legend:
      ".": 0
      "#": { tile: 1, solid: true }
      "d": { tile: 2, name: door, to: hall.door }
      "f": { tile: 3, name: far }
    grid: |
      ############
      ..d..#..f...
      .....#......
      .....#......
      .....#......
      .....#......
      ############
      ############
      ############
      ############
    places:
      cat: { x: 8, y: 4, sprite: blob.png, moves: wander }
