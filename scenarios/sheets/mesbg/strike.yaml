# One Strike, as in the wound chances of the duelling calculator article at
# tellmeatalegreatorsmall.blogspot.com. The Strike follows a duel, so the chance
# that it wounds is damage/win.
name: One Strike
game: mesbg
edition: 2018
attacker: {fight: 4, strength: 3, defence: 4, needs: 4+}
defender: {fight: 3, strength: 3, defence: 4}
