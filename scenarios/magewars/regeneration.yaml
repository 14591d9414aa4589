# How long does a Triplestrike take to wear down a mage who regenerates? Life
# divided by mean damage says 6 rounds; the true mean is over 10.
#
# With `--set attacker.strikes=1 --set attacker.dice=2` it is about 10^17 rounds,
# and with one die the mage never falls.
name: A Triplestrike against armor and regeneration
game: magewars
rounds: 100                   # at most; the exact mean with no limit is given too

attacker:
  attacks:
    - dice: 3
      strikes: 3

defender:
  life: 30
  armor: 3
  regenerate: 2               # in each upkeep that it lives to see
