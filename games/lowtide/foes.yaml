# README.md has the `cartwright simulate` commands that these are balanced with.
enemies:
  hopper:
    name: Sandhopper
    battle: art/enemies/hopper.png
    stats: { strength: 20, dexterity: 56, perception: 30, charisma: 10, vitality: 4 }
    damage: 1d3+2
    xp: 3
  urchin:
    battle: art/enemies/urchin.png
    stats: { strength: 40, dexterity: 40, perception: 20, charisma: 10, vitality: 7 }
    damage: 1d4+4
    armor: 4
    xp: 5
  jelly:
    battle: art/enemies/jelly.png
    stats: { strength: 10, dexterity: 56, perception: 10, charisma: 40, vitality: 9 }
    damage: 1d4+2
    skills: [attack, sting]
    weights: [2, 1]
    xp: 5
  gull:
    battle: art/enemies/gull.png
    stats: { strength: 30, dexterity: 64, perception: 50, charisma: 10, vitality: 10 }
    damage: 1d4+3
    xp: 5
  crab:
    name: Cross crab
    battle: art/enemies/crab.png
    stats: { strength: 60, dexterity: 60, perception: 30, charisma: 10, vitality: 12 }
    damage: 1d6+5
    armor: 5
    xp: 9
  deckhand:
    battle: art/enemies/deckhand.png
    stats: { strength: 50, dexterity: 68, perception: 30, charisma: 30, vitality: 18 }
    damage: 1d6+7
    xp: 11
  shipworm:
    battle: art/enemies/shipworm.png
    stats: { strength: 30, dexterity: 64, perception: 10, charisma: 10, vitality: 11 }
    damage: 1d4+6
    weapon: vampiric
    xp: 8
  cannon:
    name: Loose cannon
    battle: art/enemies/cannon.png
    stats: { strength: 70, dexterity: 58, perception: 20, charisma: 10, vitality: 9 }
    damage: 1d6+4
    armor: 7
    weapon: ranged
    skills: [broadside]
    xp: 12
  clam:
    name: Tight clam
    battle: art/enemies/clam.png
    stats: { strength: 80, dexterity: 80, perception: 40, charisma: 10, vitality: 26 }
    damage: 3d6+8
    armor: 20
    xp: 24
  drip:
    battle: art/enemies/drip.png
    stats: { strength: 20, dexterity: 80, perception: 30, charisma: 20, vitality: 12 }
    damage: 1d6+9
    xp: 9
  eel:
    name: Gulper eel
    battle: art/enemies/eel.png
    stats: { strength: 60, dexterity: 80, perception: 20, charisma: 20, vitality: 22 }
    damage: 2d4+11
    weapon: vampiric
    xp: 18
  sock:
    name: Odd sock
    battle: art/enemies/sock.png
    stats: { strength: 40, dexterity: 76, perception: 30, charisma: 70, vitality: 22 }
    damage: 1d6+11
    skills: [attack, whiff]
    weights: [2, 1]
    xp: 14
  duck:
    name: Dread duck
    battle: art/enemies/duck.png
    stats: { strength: 60, dexterity: 82, perception: 50, charisma: 90, vitality: 42 }
    damage: 2d4+13
    armor: 10
    skills: [attack, squeak]
    weights: [1, 1]
    xp: 28
  baron:
    name: Baron Gull
    battle: art/enemies/baron.png
    stats: { strength: 55, dexterity: 80, perception: 50, charisma: 60, vitality: 60 }
    damage: 1d6+7
    skills: [attack, swoop]
    weights: [3, 2]
    xp: 26
  purser:
    name: The Purser
    battle: art/enemies/purser.png
    stats: { strength: 70, dexterity: 96, perception: 60, charisma: 50, vitality: 110 }
    damage: 2d4+10
    skills: [attack, eight_arms, red_tape]
    weights: [3, 4, 1]
    xp: 70
  undertow:
    name: The Undertow
    battle: art/enemies/undertow.png
    stats: { strength: 90, dexterity: 106, perception: 70, charisma: 75, vitality: 140 }
    damage: 2d6+15
    armor: 15
    skills: [attack, breaker, if_only]
    weights: [3, 4, 1]
    xp: 0

encounters:
  hoppers: { enemies: [hopper, hopper, hopper], backdrop: art/backdrops/flats.png, loot: { gold: 9 } }
  urchin: { enemies: [urchin, hopper], backdrop: art/backdrops/flats.png, loot: { gold: 10 } }
  jelly: { enemies: [jelly, hopper], backdrop: art/backdrops/flats.png, loot: { gold: 8, bun: 1 } }
  lookouts: { enemies: [gull, gull], backdrop: art/backdrops/flats.png, loot: { gold: 14 }, on_defeat: continue }
  crabs: { enemies: [crab, crab], backdrop: art/backdrops/flats.png, loot: { gold: 24 } }
  bullies: { enemies: [crab, jelly, crab], backdrop: art/backdrops/deeps.png, loot: { gold: 30 } }
  scuttlers: { enemies: [crab, urchin], backdrop: art/backdrops/flats.png, loot: { gold: 18 } }
  flock: { enemies: [gull, gull, gull], backdrop: art/backdrops/flats.png, loot: { gold: 12, chips: 1 } }
  strays: { enemies: [jelly, deckhand], backdrop: art/backdrops/deeps.png, loot: { gold: 24 } }
  salvagers: { enemies: [crab, cannon], backdrop: art/backdrops/deeps.png, loot: { gold: 16, flare: 1 } }
  sentries: { enemies: [deckhand, shipworm], backdrop: art/backdrops/wreck.png, loot: { gold: 22 } }
  worms: { enemies: [shipworm, shipworm], backdrop: art/backdrops/wreck.png, loot: { gold: 14, bun: 1 } }
  gunners: { enemies: [cannon, shipworm], backdrop: art/backdrops/wreck.png, loot: { gold: 22 } }
  jailers: { enemies: [deckhand, cannon], backdrop: art/backdrops/wreck.png, loot: { gold: 30 } }
  clam: { enemies: [clam], backdrop: art/backdrops/wreck.png, loot: { gold: 70 } }
  drips: { enemies: [drip, drip, drip], backdrop: art/backdrops/drain.png, loot: { gold: 18 } }
  eels: { enemies: [eel, drip], backdrop: art/backdrops/drain.png, loot: { gold: 24 } }
  laundry: { enemies: [sock, drip], backdrop: art/backdrops/drain.png, loot: { gold: 16, bun: 1 } }
  socks: { enemies: [sock, eel, sock], backdrop: art/backdrops/drain.png, loot: { chips: 2 } }
  bathtime: { enemies: [drip, duck, drip], backdrop: art/backdrops/drain.png, loot: { salts: 1 } }
  # Losing to a boss costs only a walk, and earns a hint.
  baron:
    enemies: [baron]
    backdrop: art/backdrops/rock.png
    music: music/boss.mod
    can_flee: false
    on_defeat: continue
    loot: { gold: 50, chips: 1 }
  purser:
    enemies: [purser]
    backdrop: art/backdrops/cabin.png
    music: music/boss.mod
    can_flee: false
    on_defeat: continue
    loot: { gold: 90 }
  undertow:
    enemies: [undertow]
    backdrop: art/backdrops/sump.png
    music: music/boss.mod
    can_flee: false
    on_defeat: continue
