# A mounted Glorfindel has charged Shagrat and knocked him down. The figures
# are those of the article that docs/mesbg.md discusses, so the charge is
# typed in: a fourth Attack for Glorfindel, and `trapped` for Shagrat.
name: Glorfindel against Shagrat
game: mesbg
edition: 2018

attacker:
  name: Glorfindel
  fight: 7
  strength: 4
  defence: 5
  attacks: 4
  wounds: 3
  rules: [lord of the west]   # one reroll in the duel, and one to wound

defender:
  name: Shagrat
  fight: 5
  strength: 5
  defence: 7
  attacks: 3
  wounds: 3
  rules: [trapped]            # each Strike at him makes two wound rolls

# Rank these with `sim compare glorfindel`. A heroic action costs 1 Might, so
# the options that call one give Shagrat that point and no more.
options:
  Glorfindel two-handed: [attacker.rules+=two-handed]
  Shagrat shields: [defender.rules+=shielding]
  Two-handed against the shield: [attacker.rules+=two-handed, defender.rules+=shielding]
  Shagrat calls Heroic Strike: [defender.might=1, defender.rules+=heroic strike]
  # No help here: Glorfindel needs 6s already.
  Shagrat calls Heroic Defence: [defender.might=1, defender.rules+=heroic defence]
