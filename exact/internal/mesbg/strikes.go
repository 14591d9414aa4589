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
func (g *game) strikesOf(winner, loser *side) *solve.Dist[clash] {
	start := clash{winner, struck{side: loser}}
	return g.clashes.get(g.budget, start, func() *solve.Dist[clash] {
		g.budget.Spend(20 * len(winner.runs))
		charged := slices.ContainsFunc(winner.runs, func(r run) bool { return r.knocksDown() })
		clashes := solve.Certain(g.budget, start)
		for first, r := range winner.all() {
			for i := range r.count * oneIf(!r.shielding) {
				clashes = g.afterStriker(clashes, owner{r.model, first + i}, charged)
			}
		}
		return clashes.Then(func(c clash, chance float64, next *solve.Dist[clash]) {
			for stabbed, share := range g.afterStabs(c.loser.side).All() {
				next.Add(clash{g.rested(c.winner), struck{side: g.rested(stabbed)}}, chance*share)
			}
		}).Keep()
	})
}

func (g *game) afterStriker(clashes *solve.Dist[clash], o owner, charged bool) *solve.Dist[clash] {
	striker := o.model
	striker.wounds, striker.fate, striker.might = 0, 0, o.mightFor(card.OnWounds) // so that more assaults are alike
	return clashes.Then(func(c clash, chance float64, next *solve.Dist[clash]) {
		if c.loser.engaged == 0 {
			next.Add(c, chance)
			return
		}
		for end, share := range g.flurriesOf(assault{striker, charged, c.loser}).All() {
			next.Add(clash{g.paying(c.winner, o.at, o.model, striker.might-end.might), end.target}, chance*share)
		}
	})
}

// flurriesOf returns the ends of all of one model's Strikes.
func (g *game) flurriesOf(a assault) *solve.Dist[flurry] {
	return g.flurries.get(g.budget, a, func() *solve.Dist[flurry] {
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
		return ends.Keep()
	})
}

// strike rolls some Strikes as one volley, and hands each end of it to add.
func (g *game) strike(a assault, strength, strikes int, f flurry, chance float64, add func(flurry, float64)) {
	g.budget.Spend(200)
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
	for t, share := range g.talliesOf(v).All() {
		g.suffer(target, t.passing, cost, func(hurt model, likelihood float64) {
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
