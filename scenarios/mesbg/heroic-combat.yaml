# A mounted captain charges two warriors and calls a Heroic Combat. It succeeds
# if both die this turn, so its chance is `kill`.
name: A Heroic Combat on the charge
game: mesbg
edition: 2024

attacker:
  name: Captain
  fight: 5
  strength: 4
  defence: 7
  attacks: 2                  # as printed: the charge adds the third
  wounds: 2
  might: 2                    # the Heroic Combat takes one of these
  fate: 1
  rules: [cavalry, charging, lance, heroic combat]

defender:
  name: Warriors
  count: 2
  fight: 3
  strength: 3
  defence: 6

# Rank these with `sim compare heroic-combat`.
options:
  No lance: [attacker.rules-=lance]
  No Might to spare: [attacker.might=1]
  Three warriors: [defender.count=3]
  The warriors shield: [defender.rules+=shielding]
