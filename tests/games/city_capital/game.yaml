engine: city
title: Capital
random: { funds: 20000 }
