# On paper this volley is worth five kills: 1 from the lasguns, 16/9 from the
# bolters and 20/9 from the plasma guns. See how often all five marines die.
name: A volley worth five kills on paper, at five marines
game: 40k
edition: classic

attacker:
  - name: Guardsman
    count: 9
    points: 5
    weapons: [{name: lasgun, attacks: 2, bs: 3, strength: 3}]
  - name: Bolter marine
    count: 8
    points: 15
    weapons: [{name: bolter, attacks: 2, bs: 4, strength: 4, ap: 5}]
  - name: Plasma marine
    count: 2
    points: 25
    weapons: [{name: plasma gun, attacks: 2, bs: 4, strength: 7, ap: 2}]

defender:
  - name: Marine
    count: 5
    points: 15
    toughness: 4
    save: 3+
