# A mixed squad shoots at a unit with a leader. Wounds go to the first living
# model in the list, so the bodyguards come first; only Precision gets past them.
name: A mixed squad shoots at a led unit
game: 40k
edition: 10
phase: shooting           # leaves out the sergeant's sword

attacker:
  - name: Troopers
    count: 6
    points: 18
    rules: [half range]   # turns Rapid Fire on
    weapons:
      - {name: rifle, bs: 3+, strength: 4, ap: -1, rules: [rapid fire 1, lethal hits]}
  - name: Tank hunter
    points: 30
    rules: [half range]
    weapons:
      - {name: fusion gun, bs: 3+, strength: 9, ap: -4, damage: D6, rules: [melta 2]}
  - name: Marksmen
    count: 2
    points: 25
    rules: [stationary]   # turns Heavy on
    weapons:
      - {name: long rifle, bs: 3+, strength: 5, ap: -2, damage: 3, rules: [heavy, precision]}
  - name: Sergeant
    points: 22
    weapons:
      - name: hand cannon
        attacks: 2
        bs: 3+
        strength: 4
        damage: 2
        rules: [anti-infantry 4+, devastating wounds]
      - {name: sword, attacks: 4, ws: 3+, strength: 5, ap: -2}

defender:
  - name: Bodyguards
    count: 5
    points: 20
    toughness: 4
    save: 3+
    wounds: 2
    keywords: [infantry]
    rules: [cover]
  - name: Leader
    points: 80
    toughness: 4
    save: 3+
    invulnerable: 4+
    wounds: 4
    keywords: [infantry, character]
    rules: [cover]
