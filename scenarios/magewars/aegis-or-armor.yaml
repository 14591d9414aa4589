# Aegis 1 takes a die from each strike; Armor +2 stops two more normal damage.
# Which lets less through depends on the attack and on the armor already worn:
#   sim compare aegis-or-armor --stat damage
#   sim sweep aegis-or-armor --vary attacker.dice=2..10 --stat damage
name: Aegis 1 or Armor +2
game: magewars

attacker:
  attacks:
    - dice: 4

defender:                     # no life, so no damage is lost to overkill
  armor: 1

options:
  Aegis 1: [defender.aegis=1]
  Armor +2: [defender.armor+=2]
