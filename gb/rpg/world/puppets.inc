; In a Puppet (internal.h).
PUPPET_X = 3
PUPPET_ATTRIBUTES = 7
PUPPET_WAS_DRAWN = 9
PUPPET_ACTOR = 10
PUPPET_SHAPE = 15
PUPPET_SIZE = 16
UNUSED_BIT = 3                  ; of an attribute
TURNS_BIT = 0                   ; of the shape
DRESSED_BIT = 6                 ; it has its sheet's attributes
STALE_BIT = 7

; In an Actor (actor.h).
ACTOR_FLAGS = 4
ACTOR_PUPPET = 11
ACTOR_SIZE = 16
PRESENT_BIT = 0
SCRIPTED_BIT = 1
FROZEN_BIT = 3
ABOVE_BITS = 0x60
