# Two creatures fight to the death, leaving markers on each other. `kill` is the
# demon's chance to win and `death` the serpent's; one upkeep can kill both.
name: A fire demon against a serpent
game: magewars
rounds: 20
first: alternate              # initiative passes each round, as in the game

attacker:
  name: Demon
  life: 10
  armor: 2
  defense: 8+                 # on the d12, once a round
  attacks:
    - name: Burning claws
      dice: 4
      piercing: 1
      effects: {7-10: burn, 11+: [burn, burn]}

defender:
  name: Serpent
  life: 11
  armor: 1
  regenerate: 1
  attacks:
    - name: Bite
      dice: 3
      effects: {8+: rot}
  counterstrike:              # after each melee attack on it, hit or miss
    name: Tail
    dice: 2
    effects: {9-11: daze, 12: stun}

# Rank these with `sim compare fire-and-venom`.
options:
  Demon attacks at range: [Burning claws.rules+=ranged]
  Demon is vampiric: [Demon.rules+=vampiric]
  Demon has Akiro's Favor: [Demon.rules+=akiros favor]
