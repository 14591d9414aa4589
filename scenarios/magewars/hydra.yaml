# A Hydra bites a wolf three times a round. Armor counts against each bite, so
# it does far more here than it would against one attack of nine dice.
name: Hydra against a wolf
game: magewars
rounds: 2                     # at most; the fight stops when the wolf dies

attacker:
  name: Hydra
  attacks:
    - name: Triple bite
      dice: 3
      strikes: 3              # Triplestrike

defender:
  name: Wolf
  life: 10
  armor: 2

# What would keep the wolf alive? Rank these with `sim compare hydra`.
options:
  Aegis 1: [defender.aegis=1]
  Armor +2: [defender.armor+=2]
  Regenerate 2: [defender.regenerate=2]
  Defense 7+: [defender.defense=7+]
