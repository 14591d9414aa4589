# The volleys in "The Basics of Mathhammer" by Redbeard, one option each.
name: Volleys at orks and marines
game: 40k
edition: classic
attacker: {count: 10, points: 15, weapons: [{name: bolter, bs: 4, strength: 4, ap: 5}]}
defender: {name: Ork, count: 30, toughness: 4, save: 6+}
options:
  Ten marines: [attacker.count=10]
  Land speeder:
    - "attacker={points: 50, weapons: [{name: heavy bolter, attacks: 3, bs: 4, strength: 5, ap: 4}]}"
  Nine bolters and a heavy bolter:
    - attacker.count=9
    - "attacker+={points: 20, weapons: [{name: heavy bolter, attacks: 3, bs: 4, strength: 5, ap: 4}]}"
  Guardsmen at marines:
    - "attacker={count: 10, points: 5, weapons: [{name: lasgun, bs: 3, strength: 3}]}"
    - "defender={name: Marine, count: 10, toughness: 4, save: 3+}"
  Shoota boyz at marines:
    - "attacker={count: 10, points: 6, weapons: [{name: shoota, attacks: 2, bs: 2, strength: 4, ap: 6}]}"
    # A marine for every shot, as the article's 10/9 never runs out of targets.
    - "defender={name: Marine, count: 20, toughness: 4, save: 3+}"
