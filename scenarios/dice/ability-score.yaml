# Roll four dice and leave out the worst. How does that compare with other
# ways to make a score from 3 to 18?
#   sim compare ability-score --stat total --stat 'total>=16'
name: Four dice, drop the lowest
game: dice
roll: 4d6dl1
options:
  Three dice: [roll=3d6]
  Reroll 1s once: [roll=3d6ro1]
  Two dice and 6: [roll=2d6+6]
