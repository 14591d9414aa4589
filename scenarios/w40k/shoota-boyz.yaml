# At the table a player rounds each step for the opponent: twenty shots make
# 6 hits, 3 wounds and 1 dead marine. The report sets that head estimate beside
# the exact mean of 10/9, with the chance of doing at least as well.
name: Ten shoota boyz shoot at marines
game: 40k
edition: classic

attacker:
  - name: Shoota boy
    count: 10
    points: 6
    weapons:
      - name: shoota
        attacks: 2
        bs: 2
        strength: 4
        ap: 6             # takes away a save of 6+, and no better one

defender:
  - name: Marine
    count: 10
    points: 15
    toughness: 4
    save: 3+
