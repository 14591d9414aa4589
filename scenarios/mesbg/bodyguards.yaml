# A large fight over many turns. Strikes fall on a side in the order of its
# list, so each hero is safe until the guards listed above him are dead.
name: Two heroes and their guards, to the death
game: mesbg
edition: 2024
rounds: 20

attacker:
  - name: Guards
    count: 3
    fight: 5
    strength: 3
    defence: 6
    rules: [elven-made]
  - name: Lord
    fight: 7
    strength: 4
    defence: 7
    attacks: 3
    wounds: 3
    might: 3
    fate: 3
    rules: [lord of the west, elven-made]
  - name: Spears
    count: 2
    fight: 5
    strength: 3
    defence: 6
    rules: [support]

defender:
  - name: Brutes
    count: 4
    fight: 4
    strength: 4
    defence: 5
    rules: [two-handed]
  - name: Chieftain
    fight: 7
    strength: 6
    defence: 7
    attacks: 3
    wounds: 3
    might: 3
    fate: 2
  - name: Pikes
    count: 3
    fight: 4
    strength: 4
    defence: 5
    rules: [support, banner]  # banners do not add up: one reroll a turn
