# Emberwick: a village has lost the ember of its lantern. Change anything, and run `cartwright play`.
engine: rpg
title: Emberwick
title_screen: art/title.png
music: { title: music/village.mod, battle: music/battle.mod, win: music/village.mod }
win_screen: art/win.png
start: { at: village.gate, party: [ada], gold: 20 }

# Open these in Tiled. Their named objects are the places and actors that scripts/ speaks of.
maps:
  village:
    name: Emberwick
    file: maps/village.tmx
    music: music/village.mod
    tiles: { lit: 60 }
  shop:
    name: Marla's shop
    file: maps/shop.tmx
    music: music/village.mod
    tiles: { open: 152 }
  cellar:
    name: The cellar
    file: maps/cellar.tmx
    torch: 44
    music: music/cellar.mod
    tiles: { open: 168 }
    random: { every: 12, encounters: [rats, bats], in: cellar.tunnels }

heroes:
  ada:
    name: Ada
    walk: art/ada.png
    battle: art/ada_battle.png
    stats: { strength: 55, dexterity: 60, perception: 40, charisma: 45, vitality: 24 }
    growth: { strength: 4, dexterity: 2, vitality: 4 }
    skills: [attack, lunge, { skill: trip, level: 2 }]
    items: { dagger: 1, bun: 2 }
  bram:
    name: Bram
    walk: art/bram.png
    battle: art/bram_battle.png
    stats: { strength: 35, dexterity: 50, perception: 70, charisma: 55, vitality: 18 }
    growth: { perception: 4, vitality: 3 }
    skills: [attack, mend, { skill: sparks, level: 2 }]
    items: { staff: 1 }

items:
  dagger: { name: Dagger, type: melee, damage: 1d4+1, price: 10 }
  staff: { name: Staff, type: melee, damage: 1d4, price: 8 }
  sword: { name: Old sword, type: melee, damage: 1d6+3, price: 40, description: Still keen. }
  vest: { name: Wool vest, type: armor, armor: 4, price: 15, description: Too thick to bite. }
  bun: { name: Honey bun, type: potion, heal: 12, price: 5, description: Sticky and warm. }
  fish: { name: Small fish, type: quest, description: A cat would love it. }
  key: { name: Cellar key, type: quest, description: Slightly chewed. }
  ember: { name: The Ember, type: quest, description: It hums with warmth. }

skills:
  lunge: { name: Lunge, type: attack, penalty: 15, bonus: 4 }
  trip: { name: Trip, type: stun, check: dexterity, turns: 1 }
  mend: { name: Mend, type: heal, target: ally, check: perception, heal: 2d4+2, uses: 5, field: true }
  sparks: { name: Sparks, type: attack, target: enemies, damage: 1d6, uses: 3 }

enemies:
  rat:
    name: Rat
    battle: art/rat.png
    stats: { strength: 30, dexterity: 35, perception: 30, charisma: 5, vitality: 6 }
    damage: 1d3
    xp: 4
  bat:
    name: Bat
    battle: art/bat.png
    stats: { strength: 20, dexterity: 50, perception: 60, charisma: 5, vitality: 4 }
    damage: 1d2
    xp: 3
  rat_king:
    name: Rat King
    battle: art/rat_king.png
    stats: { strength: 55, dexterity: 40, perception: 40, charisma: 60, vitality: 34 }
    damage: 1d6
    skills: [attack, lunge]
    xp: 25

# `cartwright simulate --party ada,bram` shows how hard these are.
encounters:
  rats: { enemies: [rat, rat], backdrop: art/cellar_fight.png, loot: { gold: 6 } }
  bats:
    enemies: [bat, rat, bat]
    backdrop: art/cellar_fight.png
    loot: { gold: 4, bun: { count: 1, chance: 50 } }
  rat_king: { enemies: [rat_king], backdrop: art/cellar_fight.png, can_flee: false, loot: { gold: 30 } }

shops:
  marla: [bun, vest, sword]
