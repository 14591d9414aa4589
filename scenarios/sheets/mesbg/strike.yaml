# One Strike, as in the wound chances of the duelling calculator article at
# tellmeatalegreatorsmall.blogspot.com. The modifier makes the duel a sure win,
# so that damage is the chance that the Strike wounds.
name: One Strike that is sure to be made
game: mesbg
edition: 2018
attacker: {fight: 4, strength: 3, defence: 4, needs: 4+, duel_modifier: 5}
defender: {fight: 3, strength: 3, defence: 4}
