engine: fmv
title: Faults
video: ../../../games/starters/fmv/footage/canyon.mp4
start: intor
smooth: very
