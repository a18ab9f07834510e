# Wolves have no gold, so there is just enough for the ticket.
s/, loot: { gold: 12 }//; s/gold: 20/gold: 50/
