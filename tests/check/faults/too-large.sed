# The guard wants a number too large to follow.
s/town.inn { heal }/town.inn { heal  let nights = nights * 2 + 1 }/; s/level ada >= 2/nights % 20000 == 12766/
