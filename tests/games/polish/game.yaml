engine: rpg
title: Śpiący książę i Żółw
include: [words.yaml]
start: { at: wzgórze.brama, gold: 1234 }
maps:
  wzgórze:
    name: Źródlane Wzgórze
    file: hill.png
    places:
      brama: { x: 4, y: 4 }
      starzec: { x: 4, y: 3 }
      kram: { x: 5, y: 4 }
      zamek: { x: 3, y: 4 }
      przepaść: { x: 4, y: 5 }
heroes:
  łucja:
    name: Łucja
    stats: { strength: 45, dexterity: 55, perception: 40, charisma: 30, vitality: 24 }
    items: { nóż: 1 }
items:
  nóż: { name: Nóż myśliwski, type: melee, damage: 1d6, price: 15, description: "Tępy, ale wierny." }
  miód: { name: Miód, type: potion, heal: 9, price: 4 }
shops:
  kram: [miód, nóż]
