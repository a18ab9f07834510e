# No fault: the ogre is behind a guard who never moves, but a charm carries the hero past, from one cell only.
s/{ move isle.guard up }/{ }/
s/^  potion: .*/&\n  charm: { type: quest }/
s/^on talk town.inn.*/&\non start { give charm }\non use charm if at isle { move player right }/
s/#bp.g.o#/#b.pg.o#/
s/####\.###/########/
