package mesbg

import (
	"slices"

	card "fightsim/scenarios/mesbg"
)

// WhyEndless implements [solve.Explainer].
func (g *game) WhyEndless(stuck state) string {
	why := g.whyHarmless(stuck, attacker) + ", and " + g.whyHarmless(stuck, defender)
	if stuck != g.Start() {
		return "it can reach a point where " + why
	}
	return why
}

// whyHarmless says why a side cannot finish off the enemy, given that it cannot.
func (g *game) whyHarmless(stuck state, side int) string {
	name := theSide(side)
	strikers := slices.DeleteFunc(slices.Clone(stuck[side].runs), func(r run) bool { return r.shielding })
	if len(strikers) == 0 {
		return name + " is shielding and makes no Strikes"
	}
	for _, target := range stuck[1-side].runs {
		g.budget.Spend(150 * len(strikers))
		if target.support || slices.ContainsFunc(strikers, func(r run) bool { return r.rested().canWound(target.model) }) {
			continue
		}
		if slices.ContainsFunc(strikers, func(r run) bool { return r.called().mightHelpsAgainst(target.model) }) {
			return name + " has too little Might to kill " + target.inSentence()
		}
		return name + " cannot wound " + target.inSentence()
	}
	return name + " cannot win a duel"
}

// mightHelpsAgainst reports whether Might lets the model wound the target.
func (m model) mightHelpsAgainst(target model) bool {
	roll := m.easiestRoll(target)
	roll.modifier += m.mightFor(card.OnWounds)
	success, _ := roll.odds()
	return success > 0
}

// canWound reports whether the model can wound the target with no Might.
func (m model) canWound(target model) bool {
	success, _ := m.easiestRoll(target).odds()
	return success > 0
}
