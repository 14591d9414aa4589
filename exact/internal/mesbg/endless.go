package mesbg

import (
	"slices"
	"strings"
)

// WhyEndless implements [solve.Explainer].
func (g *game) WhyEndless(stuck state) string {
	why := g.whyHarmless(stuck, attacker) + ", and " + g.whyHarmless(stuck, defender)
	if start := g.Start(); stuck != start {
		return "it can reach a point where " + why
	}
	return why
}

// whyHarmless says why a side cannot finish off the enemy, given that it cannot.
func (g *game) whyHarmless(stuck state, side int) string {
	name := "the " + strings.ToLower(sideNames[side])
	strikers := slices.DeleteFunc(slices.Clone(stuck[side].runs), func(r run) bool { return r.shielding })
	if len(strikers) == 0 {
		return name + " is shielding and makes no Strikes"
	}
	for _, target := range stuck[1-side].runs {
		g.budget.Spend(150 * len(strikers))
		if !target.support && !slices.ContainsFunc(strikers, func(r run) bool { return r.rested().canWound(target.model) }) {
			return name + " cannot wound " + target.label(nameWidth)
		}
	}
	return name + " cannot win a duel"
}

// canWound reports whether the model can wound the target with no Might.
func (m model) canWound(target model) bool {
	success, _ := m.rollAgainst(target, slices.Max(m.strengths()), d3*oneIf(target.pierces)).odds()
	return success > 0
}
