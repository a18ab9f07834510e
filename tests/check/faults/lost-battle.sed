# The ogre leaves even if he won.
s/can_flee: false/&, on_defeat: continue/; s/battle ogre /& hide isle.ogre /
