# With points on both sides the report says what a kill costs. This one slays
# 4/3 orks a turn: 0.0267 kills a point, 37.5 points a kill, and 6.25 points
# spent for each point destroyed.
name: A land speeder shoots at orks
game: 40k
edition: classic

attacker:
  - name: Land speeder
    points: 50
    weapons:
      - name: heavy bolter
        attacks: 3
        bs: 4
        strength: 5
        ap: 4

defender:
  - name: Ork
    count: 30
    points: 6
    toughness: 4
    save: 6+
