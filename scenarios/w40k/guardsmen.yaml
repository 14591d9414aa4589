# The first sum of "The Basics of Mathhammer" by Redbeard: ten shots that hit on
# 4+, wound on 5+ and meet a 3+ save slay 10 × 1/2 × 1/3 × 1/3 = 5/9 of a marine.
# More often than not they slay nobody.
name: Ten guardsmen shoot at marines
game: 40k
edition: classic          # 3rd to 7th edition

attacker:
  - name: Guardsman
    count: 10
    points: 5             # for one model
    weapons:
      - name: lasgun
        bs: 3             # in classic, the characteristic and not the roll
        strength: 3

defender:
  - name: Marine
    count: 10
    points: 15
    toughness: 4
    save: 3+
