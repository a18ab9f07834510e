engine: rpg
title: 夕暮れの城
font: /usr/share/fonts/truetype/misaki/misaki_gothic.ttf
include: [words.yaml]
start: { at: 丘.門, gold: 50 }
maps:
  丘:
    name: 夕暮れの丘
    file: hill.png
    places:
      門: { x: 4, y: 4 }
      長老: { x: 4, y: 3 }
items:
  薬草: { name: 薬草, type: potion, heal: 9, price: 4, description: 苦いが、傷によく効く。山の北側でしか採れない。 }
  剣: { name: 銅の剣, type: melee, damage: 1d8, price: 30 }
shops:
  店: [薬草, 剣]
