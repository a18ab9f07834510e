# A loop waits for what it never brings about.
s/town.inn { heal }/town.inn { while not briefed { heal } }/
