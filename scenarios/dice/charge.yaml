# A charge roll. Ask for the chance of reaching a target 9 inches away with
#   sim run charge --stat 'total>=9'
name: A charge on two dice
game: dice
roll: 2d6
options:
  One inch closer: [roll=2d6+1]
  Best two of three dice: [roll=3d6kh2]
