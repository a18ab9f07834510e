engine: city
title: Broken maps
scenarios:
  broken: { map: broken.txt }
  short: { map: short.txt }
  lost: { map: brokn.txt }
