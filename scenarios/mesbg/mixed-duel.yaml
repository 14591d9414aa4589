# One-handed and two-handed dice in one duel, with the wound rolls typed in as
# `needs`. Nobody has few enough wounds to die, so `damage` counts every wound.
name: A duel with mixed two-handed dice
game: mesbg
edition: 2018

attacker:
  - name: Swords
    fight: 5
    strength: 4
    defence: 5
    attacks: 4
    wounds: 20
    needs: 5+
  - name: Great axe
    fight: 5
    strength: 4
    defence: 5
    attacks: 2
    wounds: 20
    needs: 5+
    rules: [two-handed]       # -1 on its own duel dice, +1 on its wound rolls

defender:
  name: Beast
  fight: 4
  strength: 5
  defence: 5
  attacks: 3
  wounds: 20
  needs: 4+
