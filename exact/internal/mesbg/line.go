package mesbg

import (
	"math"
	"slices"

	card "fightsim/scenarios/mesbg"
)

// A line is a side as the duel sees it.
type line struct {
	roll   *roll
	owners []owner              // of each hand
	fight  [topStat + 1]float64 // the chance of each best Fight
	elven  bool
}

// An owner is a model and its position.
type owner struct {
	model
	at int
}

const (
	handSteps = 300
	handBytes = 100
)

func (g *game) lineOf(s *side) *line {
	if s.line != nil {
		return s.line
	}
	hands, owners := handsOf(s)
	g.budget.Spend(handSteps * (len(hands) + 3*len(s.runs)))
	g.budget.Keep(handBytes * (len(hands) + 2))
	banner := slices.ContainsFunc(s.runs, func(r run) bool { return r.has(card.Banner) })
	key := []int{oneIf(banner)}
	for _, h := range hands {
		key = append(key, h.modifier, h.extraOnSix, h.dice, h.rerolls, h.might)
	}
	s.line = &line{
		roll:   g.rolls.get(g.budget, pack(key), func() *roll { return newRoll(g.budget, hands, banner) }),
		owners: owners,
		fight:  bestFight(s),
		elven:  slices.ContainsFunc(s.runs, func(r run) bool { return r.has(card.ElvenMade) && !r.shielding }),
	}
	return s.line
}

// handsOf gives a hand to each model with Might or rerolls of its own. Others
// share one where they can: their order matters only to the banner, and only
// among dice with the same modifier.
func handsOf(s *side) (hands []hand, owners []owner) {
	latest := map[int]int{} // the last hand with each modifier
	for first, r := range s.all() {
		h, copies := handOf(r.model), r.count
		if h.plain() {
			h.dice, copies = h.dice*r.count, 1
			if i, found := latest[h.modifier]; found && hands[i].plain() && hands[i].duelDie == h.duelDie {
				hands[i].dice += h.dice
				continue
			}
		}
		for i := range copies {
			hands, owners = append(hands, h), append(owners, owner{r.model, first + i})
		}
		latest[h.modifier] = len(hands) - 1
	}
	return hands, owners
}

func bestFight(s *side) (chances [topStat + 1]float64) {
	atMost := slices.Repeat([]float64{1}, len(chances))
	for _, r := range s.runs {
		fights := r.fights()
		for limit := range atMost {
			within := 0
			for _, fight := range fights {
				within += oneIf(fight <= limit)
			}
			atMost[limit] *= math.Pow(float64(within)/float64(len(fights)), float64(r.count))
		}
	}
	for fight := 1; fight <= topStat; fight++ {
		chances[fight] = atMost[fight] - atMost[fight-1]
	}
	return chances
}
