# Can two attacks of 7 dice kill 14 life behind 1 armor in one action? Their mean
# damage is about 12, and they succeed about one time in three.
#
# See what each further die is worth:
#   sim sweep battle-fury --vary attacker.dice=5..9 --stat kill
name: Battle Fury against 14 life
game: magewars

attacker:
  attacks:
    - dice: 7
      strikes: 2              # Battle Fury; a Melee +X `bonus` would go on the first only

defender:
  life: 14
  armor: 1
