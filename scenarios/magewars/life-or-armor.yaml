# Which lasts longer: 9 life with 3 armor, or 10 life with 2?
#   sim compare life-or-armor --stat rounds
#   sim sweep life-or-armor --vary attacker.dice=2..10 --stat rounds_uncapped
name: A point of life or a point of armor
game: magewars
rounds: 100                   # far more than it takes

attacker:
  attacks:
    - dice: 5

defender:
  life: 9
  armor: 3

options:
  9 life and 3 armor: [defender.life=9, defender.armor=3]
  10 life and 2 armor: [defender.life=10, defender.armor=2]
