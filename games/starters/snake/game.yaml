# Snake, in 32 KiB. src/field.c has the rules, and src/round.c plays them.
engine: gb
title: Snake

pictures:   # a panel of text covers the 48 lines below them
  title: art/title.png
  win: art/win.png
tilesets:
  field: art/field.png
sprites:
  head: { file: art/head.png, size: [16, 16] }
  tail: art/tail.png
  apple: art/apple.png

songs:
  title: music/title.mod
  round: music/round.mod
sounds:
  bite:   { notes: "G5:2 C6:2 G6:7", wave: pulse, volume: 11, decay: 1, priority: 2 }
  danger: { notes: "C4:3 _:1 C4:3", wave: thin, volume: 9, decay: 1 }
  crash:  { notes: C5, frames: 30, wave: noise, volume: 15, decay: 2, slide: -24, priority: 3 }
