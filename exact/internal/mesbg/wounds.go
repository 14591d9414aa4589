package mesbg

import (
	"slices"

	"fightsim/exact/internal/solve"
	card "fightsim/scenarios/mesbg"
)

const (
	fateSavesOn  = 4
	stabStrength = 2
)

// An ordeal is a model under successful wound rolls of one cost.
type ordeal struct {
	target model
	cost   int
}

// suffer hands to add each way that a model can stand after some successful
// wound rolls.
func (g *game) suffer(target model, hits, cost int, add func(model, float64)) {
	if hits == 0 || target.fate == 0 {
		add(target.wounded(hits*cost), 1)
		return
	}
	after := g.ordeals.get(g.budget, ordeal{target, cost}, func() *series[model] {
		return seriesFrom(target, func(m model, chance float64, next *solve.Dist[model]) {
			g.budget.Spend(50 + 30*m.fate)
			m.takeHit(cost, chance, next)
		})
	})
	for hurt, chance := range after.at(g.budget, hits).all(g.budget) {
		add(hurt, chance)
	}
}

func (m model) wounded(wounds int) model {
	m.wounds = max(0, m.wounds-wounds)
	return m
}

// takeHit adds the ends of one successful wound roll, with Fate and Might on it.
func (m model) takeHit(cost int, chance float64, next *solve.Dist[model]) {
	if m.fate == 0 {
		next.Add(m.wounded(cost), chance)
		return
	}
	for m.fate > 0 {
		m.fate, chance = m.fate-1, chance/2
		next.Add(m, chance)
	}
	for face := 1; face < fateSavesOn; face++ {
		after := m
		if needed := fateSavesOn - face; m.wounds <= cost && needed <= m.mightFor(card.OnFate) {
			after.might -= needed
		} else {
			after = m.wounded(cost)
		}
		next.Add(after, chance/(fateSavesOn-1))
	}
}

// afterStabs returns a side that lost the duel once each Stab has rebounded.
func (g *game) afterStabs(loser *side) table[*side] {
	return g.stabs.get(g.budget, loser, func() table[*side] {
		g.budget.Spend(10 * len(loser.runs))
		var stabbers []owner
		for first, r := range loser.all() {
			for i := range r.count * oneIf(r.stabs) {
				stabbers = append(stabbers, owner{r.model, first + i})
			}
		}
		sides := solve.Certain(g.budget, loser)
		// From the back, so that a death moves nobody who is still to roll.
		for _, o := range slices.Backward(stabbers) {
			success, failure := stabRoll(o.profile).odds()
			sides = sides.Then(func(s *side, chance float64, next *solve.Dist[*side]) {
				g.budget.Spend(100)
				next.Add(s, chance*failure)
				g.suffer(o.model, 1, 1, func(hurt model, share float64) {
					next.Add(g.with(s, o.at, hurt), chance*success*share)
				})
			})
		}
		return tableOf(g.budget, sides)
	})
}

func stabRoll(p *profile) woundRoll { return woundRoll{needs: chart(stabStrength, p.Defence)} }
