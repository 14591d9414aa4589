package mesbg

import (
	"math"

	"fightsim/exact/internal/solve"
	card "fightsim/scenarios/mesbg"
)

// A duelDie says how a face becomes a score.
type duelDie struct {
	modifier   int
	extraOnSix int // gives back the two-handed penalty, in 2024
}

// faces counts the faces that give each score.
func (d duelDie) faces() (byScore [d6 + 1]int) {
	for face := 1; face <= d6; face++ {
		byScore[clamp(face+d.modifier+d.extraOnSix*oneIf(face == d6), 1, d6)]++
	}
	return byScore
}

// A hand is the duel dice of one model, or of several that nothing tells apart.
type hand struct {
	duelDie
	dice    int
	rerolls int // its own, and no more than its dice
	might   int // no more than one die could use
}

func handOf(m model) hand {
	dice := m.duelDice()
	return hand{m.duelDie, dice, min(m.duelRerolls, dice), min(m.mightFor(card.OnDuel), d6-1)}
}

func (h hand) plain() bool { return h.rerolls == 0 && h.might == 0 }

// blanks is how many of its dice are rerolled whatever they show: its own
// rerolls take the lowest dice, and all but its highest are sure to be spare.
func (h hand) blanks() int { return min(h.rerolls, h.dice-1) }

// highest returns the chance of each score for the best of n dice.
func highest(faces [d6 + 1]int, n int) (chances [d6 + 1]float64) {
	total := 0
	for _, count := range faces {
		total += count
	}
	upTo, below := 0, 0.0
	for score, count := range faces {
		if count > 0 {
			upTo += count
			atMost := math.Pow(float64(upTo)/float64(total), float64(n))
			chances[score], below = atMost-below, atMost
		}
	}
	return chances
}

// A spread is two scores of one hand: a low one and the highest.
type spread struct{ low, high int }

// spreads returns the chances of the rank-th lowest and the highest of a hand's
// dice, where rank is less than their number. It sums over how many dice score
// no more than the low one.
func spreads(budget *solve.Budget, h hand, rank int) *solve.Dist[spread] {
	all, faces := solve.NewDist[spread](budget), h.faces()
	above, under := faces, 0
	for low, level := range faces {
		if level == 0 {
			continue
		}
		above[low] = 0
		counts := solve.Binomial(budget, h.dice, float64(under+level), float64(d6-under-level))
		for count, chance := range counts.All() {
			chance *= fewerThan(budget, rank, count, under, level) * float64(oneIf(count >= rank))
			if count == h.dice {
				all.Add(spread{low, low}, chance)
				continue
			}
			budget.Spend(400)
			for high, share := range highest(above, h.dice-count) {
				all.Add(spread{low, high}, chance*share)
			}
		}
		budget.Release(counts.Bytes())
		under += level
	}
	return all
}

// fewerThan returns the chance of fewer than limit successes in n tries, at odds
// of success to failure.
func fewerThan(budget *solve.Budget, limit, n, success, failure int) (chance float64) {
	if limit == 1 {
		return math.Pow(float64(failure)/float64(success+failure), float64(n))
	}
	counts := solve.Binomial(budget, n, float64(success), float64(failure))
	for count, share := range counts.All() {
		if count < limit {
			chance += share
		}
	}
	budget.Release(counts.Bytes())
	return chance
}
