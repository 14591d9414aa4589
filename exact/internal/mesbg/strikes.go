package mesbg

import (
	"slices"

	"fightsim/exact/internal/solve"
	card "fightsim/scenarios/mesbg"
)

// A clash is the two sides while the winner of the duel strikes.
type clash struct {
	winner *side
	loser  struck
}

// struck is the side that lost the duel.
type struck struct {
	*side
	pierced int // the Defence that its front model has lost; 0 until that is rolled
}

// An assault is all that one model's Strikes depend on.
type assault struct {
	striker model
	charged bool // its side's charge knocks enemies down
	target  struck
}

// A flurry is one model part-way through its Strikes, or at their end.
type flurry struct {
	target struck
	purse
}

// strikesOf returns the two sides after the winner's Strikes and the loser's Stabs.
func (g *game) strikesOf(winner, loser *side) table[clash] {
	start := clash{winner, struck{side: loser}}
	return g.clashes.get(g.budget, start, func() table[clash] {
		g.budget.Spend(20 * len(winner.runs))
		charged := slices.ContainsFunc(winner.runs, func(r run) bool { return r.knocksDown() })
		clashes := solve.Certain(g.budget, start)
		for first, r := range winner.all() {
			switch {
			case r.shielding:
			case first == 0 && r.count > 1 && r.mightFor(card.OnWounds) == 0:
				clashes = g.afterFrontRank(clashes, r, charged)
			default:
				for i := range r.count {
					clashes = g.afterStriker(clashes, owner{r.model, first + i}, charged)
				}
			}
		}
		return tableOf(g.budget, clashes.Then(func(c clash, chance float64, next *solve.Dist[clash]) {
			for stabbed, share := range g.afterStabs(c.loser.side).all(g.budget) {
				next.Add(clash{g.rested(c.winner), struck{side: g.rested(stabbed)}}, chance*share)
			}
		}))
	})
}

// striking returns the model without what has no bearing on its Strikes.
func (m model) striking() model {
	m.wounds, m.fate, m.might = 0, 0, m.mightFor(card.OnWounds)
	return m
}

func (g *game) afterStriker(clashes *solve.Dist[clash], o owner, charged bool) *solve.Dist[clash] {
	striker := o.striking()
	return clashes.Then(func(c clash, chance float64, next *solve.Dist[clash]) {
		for end, share := range g.flurriesOf(assault{striker, charged, c.loser}).all(g.budget) {
			next.Add(clash{g.paying(c.winner, o.at, o.model, striker.might-end.might), end.target}, chance*share)
		}
	})
}

// afterFrontRank is afterStriker for a whole run with no Might for wounds. The
// first run is the one that losses shorten, so it is met at every length.
func (g *game) afterFrontRank(clashes *solve.Dist[clash], r run, charged bool) *solve.Dist[clash] {
	striker := r.striking()
	step := func(target struck, chance float64, next *solve.Dist[struck]) {
		for end, share := range g.flurriesOf(assault{striker, charged, target}).all(g.budget) {
			next.Add(end.target, chance*share)
		}
	}
	return clashes.Then(func(c clash, chance float64, next *solve.Dist[clash]) {
		ranks := g.ranks.get(g.budget, assault{striker, charged, c.loser}, func() *series[struck] { return seriesFrom(c.loser, step) })
		for target, share := range ranks.at(g.budget, r.count).all(g.budget) {
			next.Add(clash{c.winner, target}, chance*share)
		}
	})
}

// flurriesOf returns the ends of all of one model's Strikes.
func (g *game) flurriesOf(a assault) table[flurry] {
	g.budget.Spend(60) // the key is slow to hash
	return g.flurries.get(g.budget, a, func() table[flurry] {
		if a.target.engaged == 0 {
			return table[flurry]{{flurry{a.target, purse{might: a.striker.might}}, 1}}
		}
		ends, strengths := solve.NewDist[flurry](g.budget), a.striker.strengths()
		for _, strength := range strengths {
			going := solve.NewDist[flurry](g.budget)
			going.Add(flurry{a.target, purse{a.striker.woundRerolls, a.striker.might}}, 1/float64(len(strengths)))
			for left := a.striker.strikes(); going.Len() > 0; left-- {
				going = going.Then(func(f flurry, chance float64, next *solve.Dist[flurry]) {
					if left > 1 && f.target.engaged > 1 && !a.striker.has(card.Rend) {
						g.strike(a, strength, 1, f, chance, next.Add)
						return
					}
					g.strike(a, strength, left, f, chance, func(end flurry, chance float64) {
						end.rerolls = 0 // they do not outlast the round
						ends.Add(end, chance)
					})
				})
			}
		}
		return tableOf(g.budget, ends)
	})
}

// strike rolls some Strikes as one volley, and hands each end of it to add.
func (g *game) strike(a assault, strength, strikes int, f flurry, chance float64, add func(flurry, float64)) {
	g.budget.Spend(300)
	target, cost := f.target.front, a.striker.woundsPerHit()
	if target.pierces && f.target.pierced == 0 {
		for f.target.pierced = 1; f.target.pierced <= d3; f.target.pierced++ {
			g.strike(a, strength, strikes, f, chance/d3, add)
		}
		return
	}
	v := volley{
		woundRoll: a.striker.rollAgainst(target, strength, f.target.pierced),
		dice:      strikes * a.striker.rollsPerStrike(target, a.charged),
		purse:     f.purse,
	}
	v.enough = min(target.fate+(target.wounds+cost-1)/cost, v.dice)
	for t, share := range g.talliesOf(v).all(g.budget) {
		g.suffer(target, t.passing, cost, func(hurt model, likelihood float64) {
			g.budget.Spend(70)
			after := f.target
			if hurt != target {
				after.side = g.with(after.side, after.frontAt, hurt)
			}
			if hurt.wounds == 0 {
				after.pierced = 0
			}
			add(flurry{after, t.purse}, chance*share*likelihood)
		})
	}
}
