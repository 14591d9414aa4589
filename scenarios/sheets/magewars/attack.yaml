# The attacks in piousflea's forum thread "Attack Dice Spreadsheet". With no life
# the target cannot die, so all damage counts.
name: Nine dice, at once or in three strikes
game: magewars
attacker: {attacks: [{dice: 9}]}
defender: {armor: 0}
options:
  9 dice: [attacker.dice=9]
  3+3+3: [attacker.dice=3, attacker.strikes=3]
