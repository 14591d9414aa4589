# An army file of invented units. A unit's models are written as a scenario's side is.
format: 1
name: Swarm
game: 40k
edition: 10
units:
  - name: Skitterers
    points: 120
    models:
      - name: Skitterer
        count: 20
        toughness: 3
        save: 6+
        keywords: [infantry]
        weapons: [{name: Claws, attacks: 2, ws: 4+, strength: 3, ap: -1}]
  - name: Brutes
    points: 135
    models:
      - name: Brute
        count: 3
        toughness: 6
        save: 4+
        wounds: 4
        feel_no_pain: 5+
        keywords: [infantry]
        weapons: [{name: Fists, attacks: 4, ws: 3+, strength: 8, ap: -1, damage: 2}]
  - name: Broodmother
    points: 210
    models:
      - name: Broodmother
        toughness: 10
        save: 3+
        wounds: 13
        keywords: [monster]
        weapons:
          - {name: Acid spray, attacks: 2D6, strength: 6, ap: -1, rules: [torrent]}
          - {name: Talons - stab, attacks: 4, ws: 3+, strength: 12, ap: -3, damage: D6}
          - {name: Talons - sweep, attacks: 10, ws: 3+, strength: 7, ap: -1, use: false}
    ignored: [Spawns more Skitterers]
