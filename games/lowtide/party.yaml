# Dot is quick and throws things, Sir Clamber stands in the way, and Dr Glim mends and dazzles.
heroes:
  dot:
    walk: art/walk/dot.png
    battle: art/heroes/dot.png
    stats: { strength: 50, dexterity: 72, perception: 60, charisma: 55, vitality: 20 }
    growth: { strength: 3, dexterity: 3, perception: 2, vitality: 4 }
    skills: [attack, express, { skill: mailshot, level: 3 }, { skill: signature, level: 6 }]
    items: { string: 1, bun: 2 }
  clamber:
    name: Clamber
    walk: art/walk/clamber.png
    battle: art/heroes/clamber.png
    stats: { strength: 66, dexterity: 56, perception: 30, charisma: 88, vitality: 26 }
    growth: { strength: 4, dexterity: 2, charisma: 2, vitality: 5 }
    skills: [attack, pinch, { skill: rally, level: 2 }, { skill: nutcracker, level: 5 }]
    items: { claw: 1, teacup: 1 }
  glim:
    level: 5
    walk: art/walk/glim.png
    battle: art/heroes/glim.png
    stats: { strength: 40, dexterity: 60, perception: 92, charisma: 20, vitality: 16 }
    growth: { strength: 2, dexterity: 2, perception: 3, vitality: 4 }
    skills: [attack, say_aah, dazzle, { skill: rounds, level: 6 }]
    items: { teeth: 1 }
levels: [10, 28, 60, 105, 170, 260, 380, 530, 720]

skills:
  attack: { description: Never runs out. Start does it at once. }
  express: { type: attack, bonus: 6, uses: 4, description: One hard throw. }
  mailshot: { type: attack, target: enemies, bonus: 1, uses: 4, description: A little something for every foe. }
  signature:
    name: Sign here
    type: stun
    target: enemies
    check: dexterity
    uses: 2
    description: Every foe may lose a turn looking for a pen.
  pinch: { type: stun, check: strength, turns: 2, uses: 3, description: Holds a foe for two turns. The strong may pull free. }
  rally: { type: morale, target: allies, amount: 15, turns: 4, uses: 3, description: A speech. All hit harder and dodge better. }
  nutcracker: { name: Crunch, type: attack, penalty: 25, bonus: 8, description: Huge and slow. Best on the stunned or dazzled. }
  say_aah: { type: heal, target: ally, heal: 2d6+10, uses: 6, field: true, description: Heals a friend. }
  dazzle:
    type: reduce
    target: enemies
    check: perception
    modifiers: { dexterity: 25, strength: 20 }
    uses: 4
    description: Foes miss more, hurt less and dodge badly.
  rounds: { type: heal, target: allies, heal: 2d6+8, uses: 3, field: true, description: Heals everyone. }

  # What the flare and the flask do. Neither can fail.
  fireworks: { name: Burns every foe, type: attack, target: enemies, damage: 2d6+6, penalty: -255 }
  tea_break: { name: Cures everyone, type: cure, target: allies, penalty: -255 }

  # The enemies' own.
  swoop: { type: attack, target: enemies }
  sting: { type: stun, check: dexterity }
  broadside: { type: attack, target: enemies, penalty: 10 }
  squeak: { type: morale, target: allies, amount: 15, uses: 1 }
  whiff: { type: reduce, target: enemies, check: charisma, modifiers: { dexterity: 20 } }
  red_tape: { type: stun, check: perception, turns: 2 }
  eight_arms: { type: attack, target: enemies }
  if_only: { type: reduce, target: enemies, check: charisma, modifiers: { strength: 20, dexterity: 15 } }
  breaker: { type: attack, target: enemies, damage: 2d4+6 }

items:
  string: { name: Parcel string, type: ranged, damage: 1d4+2, usable_by: [dot], price: 8 }
  sling: { name: Airmail sling, type: ranged, damage: 1d6+3, usable_by: [dot], price: 45 }
  franker: { name: Brass franker, type: ranged, damage: 2d4+5, usable_by: [dot], price: 120, description: Cancels anything. }
  claw: { name: Good claw, type: melee, damage: 1d4+1, usable_by: [clamber], description: The other is for gestures. }
  fork: { name: Cake fork, type: melee, damage: 1d6+2, usable_by: [clamber], price: 35 }
  trident: { name: Toasting fork, type: melee, damage: 2d4+4, usable_by: [clamber], price: 110 }
  teeth: { type: vampiric, damage: 1d4+2, usable_by: [glim], description: Rather too many. }
  dentures: { name: Shark's dentures, type: vampiric, damage: 2d4+3, usable_by: [glim], price: 90, description: He has others. }

  teacup: { type: armor, armor: 4, usable_by: [clamber], description: Bone china. Barely chipped. }
  whelk: { name: Ancestral whelk, type: armor, armor: 10, usable_by: [clamber], description: Smells of gull. }
  jumper: { name: Wool jumper, type: armor, armor: 4, price: 20 }
  oilskin: { type: armor, armor: 9, price: 60 }
  gansey: { name: Tam's gansey, type: armor, armor: 16, description: Forty years in a drawer. No moth would dare. }

  bun: { name: Saffron bun, type: potion, heal: 15, price: 6 }
  chips: { type: potion, heal: 32, price: 16, description: Guard them from above. }
  salts: { name: Sea salts, type: potion, heal: 20, revive: true, price: 24 }
  rock: { name: Stick of rock, type: boost, stat: strength, amount: 30, price: 18, description: It says BIFF all the way through. }
  flare: { name: Distress flare, type: scroll, skill: fireworks, price: 26, description: Causes distress. }
  flask: { name: Flask of tea, type: scroll, skill: tea_break, price: 12, description: For the stunned and the weak. }

  letter: { name: Nan's letter, type: quest, description: "To the Sea, wherever she has got to. Use it to think where next." }
  postcard: { type: quest, description: "To Mrs Whale, the far Flats." }
  bill: { name: Final demand, type: quest, description: "To Mr Limpet, a rock, south-west of town." }
  bottle: { name: Tam's bottle, type: quest, description: "To Nan Tolly, the lighthouse. Forty years late." }
  key: { name: Plughole key, type: quest, description: Signed for in triplicate. }
  starfish: { type: quest, description: It waves five ways at once. }
  lone_sock: { type: quest, description: Red and white. It seems to be waiting for someone. }
  verse_one: { type: quest, description: "The Gull may never start the song, nor have the final word." }
  verse_two: { type: quest, description: The Whale comes in directly that the Eel has once been heard. }
  verse_three: { type: quest, description: The Crab sings later than the Whale. He always comes in late. }

shops:
  chandlery: [bun, salts, jumper, fork, sling]
  pedlar: [bun, chips, salts, flask, rock, flare, oilskin, trident]
