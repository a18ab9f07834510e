engine: fmv
title: Warnings
video: ../../../games/starters/fmv/footage/canyon.mp4
