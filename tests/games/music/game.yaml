# Each song holds notes that no other has. The yard's is A4 for 112 frames and then D5 for 336, on channel 2.
engine: rpg
title: Music
start: { at: yard.mat, party: [ada] }
music: { title: music/fight.mod, battle: music/fight.mod }
sounds:
  bell: { notes: "F6:40" }
  whistle: { notes: [_, "Bb5:40"], channel: 1 }
  gong: { notes: "B5:60", priority: 5 }
  step: off
  menu: off
maps:
  yard:
    music: music/yard.mod
    tileset: tiles.png
    legend:
      ".": 0
      m: { tile: 0, name: mat }
      b: { tile: 3, name: bell }
      w: { tile: 3, name: whistle }
      g: { tile: 3, name: gong }
      f: { tile: 3, name: fight }
      o: { tile: 3, name: off }
      s: { tile: 3, name: song }
      l: { tile: 2, name: door, to: lane }
    grid: |
      gbw
      lmf
      .os
  lane:
    music: ./music/../music/yard.mod
    tileset: tiles.png
    legend: { ".": 0, h: { tile: 2, name: door, to: hut } }
    grid: "..h"
  hut:
    tileset: tiles.png
    legend: { ".": 0, c: { tile: 2, name: door, to: cave } }
    grid: "..c"
  cave:
    music: music/cave.mod
    tileset: tiles.png
    legend: { ".": 0, t: { tile: 2, name: door, to: tomb } }
    grid: "..t"
  tomb:
    music: off
    tileset: tiles.png
    legend: { ".": 0 }
    grid: "..."
heroes:
  ada: { stats: { dexterity: 200, vitality: 20 } }
enemies:
  blob: { battle: blob.png, stats: { dexterity: 0, vitality: 1 } }
encounters:
  blob: { enemies: [blob], first: party }
