# Which unit kills the most orks for its points? These are the three that
# "The Basics of Mathhammer" by Redbeard weighs. To rank them:
#
#   sim compare best-buy --stat slain/points
name: The best buy against orks
game: 40k
edition: classic

# The row "base": ten marines with bolters.
attacker:
  - name: Marine
    count: 10
    points: 15
    weapons: [{name: bolter, bs: 4, strength: 4, ap: 5}]

defender:
  - name: Ork
    count: 30
    points: 6
    toughness: 4
    save: 6+

# Each option is a list of settings, as --set would take them.
options:
  Land speeder:
    - "attacker=[{name: Land speeder, points: 50, weapons: [{name: heavy bolter, attacks: 3, bs: 4, strength: 5, ap: 4}]}]"
  Nine bolters and a heavy bolter:
    - Marine.count=9
    - "attacker+=[{name: Gunner, points: 20, weapons: [{name: heavy bolter, attacks: 3, bs: 4, strength: 5, ap: 4}]}]"
