# A game over is no softlock.
s/say "Only moths."/say "A spider!"  lose/
