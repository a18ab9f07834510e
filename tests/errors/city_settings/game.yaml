engine: city
title: Bad settings
random: { funds: 10000000 }
buildings:
  polise: { cost: 100 }
  road: { capacity: 3 }
  house: { cost: 5, capacity: 50 }
scenarios:
  random: { name: A name that is far too long for any save }
  blank: { name: "" }
