# One file of a battle line on each side. A model with `support` adds a duel
# die, its Fight and a Strike, and cannot be struck itself.
name: Spears and a banner against pikes
game: mesbg
edition: 2024

attacker:
  - name: Shield
    fight: 3
    strength: 3
    defence: 6
  - name: Spear
    fight: 4                  # the side duels with its best Fight
    strength: 3
    defence: 5
    rules: [support, banner]  # for a banner nearby, give the rule to any model

defender:
  - name: Brute
    fight: 4
    strength: 4
    defence: 6
  - name: Pikes
    count: 2
    fight: 4
    strength: 4
    defence: 5
    rules: [support]

# Rank these with `sim compare spear-line`.
options:
  No banner: [Spear.rules-=banner]
  Elven-made spear: [Spear.rules+=elven-made]
  One pike: [Pikes.count=1]
  Brute two-handed: [Brute.rules+=two-handed]
