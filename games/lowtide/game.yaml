# Low Tide: the Sea has gone out and not come back, and there is a letter for her.
engine: rpg
title: Low Tide
include: [party.yaml, foes.yaml]
start: { at: post.desk, facing: up, party: [dot], gold: 30 }

frame: art/frame.png
title_screen: art/screens/title.png
win_screen: art/screens/win.png
game_over_screen: art/screens/game_over.png
portraits:
  Dot: art/faces/dot.png
  Sir Clamber: art/faces/clamber.png
  Dr Glim: art/faces/glim.png
  Nan Tolly: art/faces/nan.png
  The Sea: art/faces/sea.png
  Postmaster: art/faces/postmaster.png
  Baron Gull: art/faces/baron.png
  The Purser: art/faces/purser.png
  Mrs Whale: art/faces/whale.png
words:
  gold_amount: "{gold}p"
  finds_gold: Found {amount} pence.
  pouch: Satchel

music: { title: music/theme.mod, battle: music/battle.mod, win: music/theme.mod }
sounds:
  # In the right order, the ship's bells play the start of the theme.
  eel: { notes: A4:40, decay: 4 }
  whale: { notes: D5:40, decay: 4 }
  gull: { notes: F#5:40, decay: 4 }
  crab: { notes: E5:40, decay: 4 }
  clang: { notes: C4:6 F#3:30, wave: metal, decay: 3 }
  fanfare: { notes: A4 D5 F#5 E5 A5:24, frames: 7, wave: pulse, decay: 4, priority: 3 }
  stamp: { notes: C3:8, wave: noise, decay: 1 }
  surf: { notes: C5:90, wave: noise, decay: 7, slide: -12, priority: 3 }

maps:
  town: { name: Dunwater, file: maps/town.tmx, music: music/town.mod }
  post: { name: The post office, file: maps/post.tmx, music: music/town.mod }
  shop: { name: The chandlery, file: maps/shop.tmx, music: music/town.mod }
  light: { name: The lighthouse, file: maps/light.tmx, music: music/theme.mod }
  flats:
    name: The Flats
    file: maps/flats.tmx
    music: music/flats.mod
    wrap: true
    tiles: { sand: 0, open: 1 }
    random:
      - { in: weed, every: 9, encounters: [hoppers, urchin, jelly] }
      - { in: shallows, every: 9, encounters: [scuttlers, flock] }
      - { in: deeps, every: 7, encounters: [strays, salvagers] }
  deck: { name: The Punctual, file: maps/deck.tmx, music: music/wreck.mod, tiles: { boards: 0, open: 1 } }
  hold:
    name: The hold
    file: maps/hold.tmx
    music: music/wreck.mod
    tiles: { open: 1 }
    random: { every: 48, encounters: [worms, gunners] }
  cabin: { name: The mail room, file: maps/cabin.tmx, music: music/wreck.mod }
  drain:
    name: The Plughole
    file: maps/drain.tmx
    music: music/drain.mod
    torch: 44
    tiles: { open: 0, cold_shut: 2, hot_tap: 3, hot_open: 5 }
    random: { every: 44, encounters: [drips, eels, laundry] }
  sump: { name: The very bottom, file: maps/sump.tmx, music: music/drain.mod }
  # The two endings.
  ebb: { file: maps/ebb.tmx, music: music/theme.mod }
  flood: { file: maps/flood.tmx, music: music/drain.mod }
