engine: rpg
title: Sound
start: { at: yard }
music: { title: theme.mp3, win: gone.uge }
sounds:
  high: { notes: C5 C9 }
  long: { notes: "C5:400 D5:400" }
  empty: { notes: "," }
  hiss: { notes: C5, wave: noise, channel: 1 }
maps:
  yard: { music: short.mod, tileset: tiles.png, legend: { ".": 0 }, grid: "..." }
