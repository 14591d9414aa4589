# Both sides have weapons, so the defender's survivors shoot back each round,
# and a side that loses models loses their shots.
name: A five-round firefight with leaders
game: 40k
edition: 11
rounds: 5

attacker:
  - name: Riflemen
    count: 8
    toughness: 4
    save: 3+
    wounds: 2
    weapons:
      - {name: rifle, attacks: 2, bs: 3+, strength: 4, ap: -1, rules: [lethal hits]}
  - name: Gunners
    count: 2
    toughness: 4
    save: 3+
    wounds: 2
    weapons:
      - {name: plasma cannon, attacks: D3, bs: 3+, strength: 8, ap: -3, damage: 2, rules: [blast, hazardous]}
  - name: Captain
    toughness: 4
    save: 3+
    invulnerable: 4+
    wounds: 5
    keywords: [character]
    weapons:
      - {name: relic gun, attacks: 4, bs: 2+, strength: 5, ap: -1, damage: D3, rules: [devastating wounds, twin-linked]}

defender:
  - name: Mob
    count: 27
    toughness: 5
    save: 5+
    feel_no_pain: 6+
    rules: [cover]        # in 11th edition it worsens the enemy's BS
    weapons:
      - {name: scrap gun, attacks: 3, bs: 5+, strength: 4, reroll_hits: ones, rules: [sustained hits 1]}
  - name: Rockets
    count: 3
    toughness: 5
    save: 4+
    wounds: 2
    rules: [cover]
    weapons:
      - {name: rocket, attacks: D3, bs: 5+, strength: 9, ap: -2, damage: 3, rules: [blast]}
  - name: Boss
    toughness: 5
    save: 4+
    invulnerable: 5+
    wounds: 6
    damage_reduction: 1
    keywords: [character]
    rules: [cover]
    weapons:
      - {name: big gun, attacks: 4, bs: 4+, strength: 6, ap: -1, damage: 2}
