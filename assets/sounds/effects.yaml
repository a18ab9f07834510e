# The effects that every game has, in the order of gb/lib/sound.h. A game's own of the same name replaces one.
sounds:
  menu:  { notes: E6, frames: 3, wave: pulse, volume: 7, decay: 1 }
  step:  { notes: C6, frames: 3, wave: noise, volume: 2, decay: 1, priority: 0 }
  door:  { notes: "G4:5 _:2 C5:9", wave: noise, volume: 9, decay: 1, slide: -7 }
  hit:   { notes: C6, frames: 13, wave: noise, volume: 14, decay: 1, slide: -30, priority: 2 }
  miss:  { notes: A5, frames: 10, wave: thin, volume: 9, decay: 1, slide: -14, priority: 2 }
  heal:  { notes: "C5 E5 G5 C6 E6 G6:14", frames: 3, volume: 9, decay: 2, priority: 2 }
  coin:  { notes: "A5:3 Cs6:3 A6:18", wave: pulse, volume: 10, decay: 2, priority: 2 }
  level: { notes: "G4 C5 E5 G5:9 E5:5 G5:5 C6:30", frames: 5, wave: pulse, volume: 12, decay: 3, priority: 3 }
