# One weapon into one kind of model: the fight to start from in 10th edition.
# The funnel shows how much of the D3 damage is wasted on two-wound models.
name: Forty shots into ten two-wound models
game: 40k
edition: 10

attacker:
  - count: 20
    weapons:
      - name: rifle
        attacks: 2        # for each model; dice such as D6 are fine
        bs: 3+
        strength: 4
        damage: D3
        reroll_hits: ones
        rules: [sustained hits 1]

defender:
  - count: 10
    toughness: 4
    save: 3+
    wounds: 2
