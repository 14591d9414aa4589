# Two heroes fight until one falls. Wounds, Might and Fate carry over from
# turn to turn, and one store of Might serves the duel, wound rolls and Fate.
name: Two heroes to the death
game: mesbg
edition: 2018
rounds: 30                    # at most; the fight stops at the first death

attacker:
  name: Champion
  fight: 6
  strength: 4
  defence: 7
  attacks: 3
  wounds: 3
  might: 3
  fate: 2

defender:
  name: Warlord
  fight: 5
  strength: 5
  defence: 7
  attacks: 3
  wounds: 3
  might: 3
  fate: 1

# Rank these with `sim compare heroes`.
options:
  Champion keeps Might for duels: [attacker.spend_might=duel]
  Champion keeps Might for wounds: [attacker.spend_might=wounds]
  Warlord calls Heroic Strike: [defender.rules+=heroic strike]  # each turn, while Might lasts
