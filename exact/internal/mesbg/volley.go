package mesbg

import (
	"fightsim/exact/internal/solve"
)

// A volley is some wound dice that are rolled together.
type volley struct {
	woundRoll
	dice   int
	enough int // successes that are sure to kill
	purse
}

// A purse is what a striker has left to improve its wound dice with.
type purse struct{ rerolls, might int }

// A tally is the end of a volley, or of its first stage.
type tally struct {
	passing int
	purse
	boosts list // the Might on each passing die that has any, if a stage follows
}

// talliesOf returns the ends of a volley, counting no more than enough successes.
func (g *game) talliesOf(v volley) table[tally] {
	return g.volleys.get(g.budget, v, func() table[tally] {
		usable := purse{v.rerolls, v.might * oneIf(!v.natural)}
		if v.needs.First == 0 || usable == (purse{}) {
			return g.plainVolley(v)
		}
		tallies := solve.NewDist[tally](g.budget)
		add := func(t tally, chance float64) {
			t.might += v.might - usable.might
			tallies.Add(t, chance)
		}
		twoStages := v.needs.Second > 0
		first := stage{face: v.needs.First - v.modifier, reroll: v.reroll, enough: v.enough, purse: usable, opens: twoStages}
		for t, chance := range g.stageEnds(first, v.dice).all(g.budget) {
			if !twoStages {
				add(t, chance)
				continue
			}
			second := stage{face: v.needs.Second - v.modifier, reroll: v.reroll, enough: v.enough, purse: t.purse, boosts: t.boosts}
			for end, share := range g.stageEnds(second, t.passing-len(t.boosts.appendTo(nil))).all(g.budget) {
				add(end, chance*share)
			}
		}
		return tableOf(g.budget, tallies)
	})
}

// plainVolley is for dice that have no bearing on each other.
func (g *game) plainVolley(v volley) table[tally] {
	success, failure := v.odds()
	counts := solve.Binomial(g.budget, v.dice, success, failure)
	tallies := solve.NewDist[tally](g.budget)
	for passing, chance := range counts.All() {
		tallies.Add(tally{passing: min(passing, v.enough), purse: v.purse}, chance)
	}
	g.budget.Release(counts.Bytes())
	return tableOf(g.budget, tallies)
}
