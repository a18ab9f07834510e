# The key also fits the cupboard.
s/{ say "Only moths." }/if has key { take key  say "Only moths." }/
