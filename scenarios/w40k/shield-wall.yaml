# In 11th edition a pool's saves are applied from the lowest die up, so the
# shields in front meet the worst dice. Set edition to 10, and take Cleave away,
# to see what that changes.
name: A charge into shields and their champion
game: 40k
edition: 11
phase: melee

attacker:
  - name: Riders
    count: 5
    points: 30
    rules: [charged]      # turns Lance on, for round 1
    weapons:
      - {name: lance, attacks: 3, ws: 3+, strength: 5, ap: -2, damage: 2, rules: [lance]}
  - name: Warlord
    points: 90
    weapons:
      - name: great axe
        attacks: 5
        ws: 2+
        strength: 7
        ap: -2
        damage: 2
        rules: [cleave 1, devastating wounds]

defender:
  - name: Shields
    count: 3
    points: 28
    toughness: 4
    save: 3+
    invulnerable: 4+
    wounds: 2
  - name: Swords
    count: 4
    points: 22
    toughness: 4
    save: 3+
    wounds: 2
  - name: Champion
    points: 75
    toughness: 4
    save: 2+
    wounds: 5
    damage_reduction: 1
    keywords: [character]
