# The duel in the calculator article at tellmeatalegreatorsmall.blogspot.com. It
# counts wounds past the three that each hero has, so here they have 100.
name: Glorfindel against a trapped Shagrat, with no limit on wounds
game: mesbg
edition: 2018
attacker: {name: Glorfindel, fight: 7, strength: 4, defence: 5, attacks: 4, wounds: 100, rules: [lord of the west]}
defender: {name: Shagrat, fight: 5, strength: 5, defence: 7, attacks: 3, wounds: 100, rules: [trapped]}
