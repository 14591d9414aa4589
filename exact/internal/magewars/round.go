package magewars

import (
	"fightsim/exact/internal/solve"
	"fightsim/scenarios"
)

// Round implements [solve.Game].
func (g *game) Round(r int, from *solve.Dist[state]) *solve.Dist[state] {
	first := attacker
	if g.fight.First == scenarios.DefenderFirst || g.fight.First == scenarios.Alternate && r%2 == 0 {
		first = defender
	}
	fights, ended := g.newCrowd(frontOf(enemyOf(first))), g.newCrowd(frontOf(defender))
	for s, chance := range from.All() {
		g.budget.Spend(rowSteps / 3)
		fights.add(s, chance)
	}
	from.Free()

	for _, side := range []int{first, enemyOf(first)} {
		for index, c := range g.teams[side].creatures {
			actor := place{side, index}
			for _, a := range c.attacks {
				fights = g.attack(fights, actor, a).without(g.Over, ended)
			}
			fights = g.endTurn(fights, actor)
		}
	}
	fights = g.upkeep(fights)

	after := solve.NewDist[state](g.budget)
	for _, c := range []*crowd{ended, fights} {
		for key, row := range c.drain() {
			for s, chance := range c.states(g.endRound(key), row) {
				after.Add(s, chance)
			}
		}
	}
	return after
}

// attack makes one attack, and the counterstrike that answers it.
func (g *game) attack(fights *crowd, actor place, a *attack) *crowd {
	target := frontOf(enemyOf(actor.side))
	if !fights.any(func(s state) bool { return g.canStrike(s, actor) }) {
		return fights
	}
	done := g.newCrowd(target)
	fights = fights.focusedOn(target).without(func(s state) bool { return !g.canStrike(s, actor) }, done)
	for i := 0; i < a.Strikes && !fights.empty(); i++ {
		to := harm{living: g.newCrowd(target), fallen: done}
		for key, row := range fights.drain() {
			strike{to: to, striker: actor, attack: a, first: i == 0}.make(key, row)
		}
		fights = to.living
	}
	if !a.ranged && g.teams[target.side].counters {
		fights = g.counterstrike(fights.without(func(s state) bool {
			c, _ := g.at(s, target)
			return c.counter == nil || !g.canStrike(s, target)
		}, done), target, actor)
	}
	if fights.empty() {
		return done
	}
	return fights.absorb(done)
}

func (g *game) counterstrike(fights *crowd, striker, target place) *crowd {
	next := g.newCrowd(target)
	for key, row := range fights.focusedOn(target).drain() {
		c, _ := g.at(key, striker)
		strike{to: harm{next, next}, striker: striker, attack: c.counter, first: true}.make(key, row)
	}
	return next
}

func (g *game) canStrike(s state, p place) bool {
	c, b := g.at(s, p)
	m := g.marksOf(b)
	return c != nil && !m.stunned()
}

// endTurn takes away the Daze and Stun that a creature began its turn with.
func (g *game) endTurn(fights *crowd, actor place) *crowd {
	afterTurn := func(s state) state {
		c, b := g.at(s, actor)
		if b.marks == 0 {
			return s
		}
		m := g.marksOf(b)
		m.daze, m.stun, m.newDaze, m.newStun = m.newDaze, m.newStun, 0, 0
		if c.counter == nil {
			m.favorsUsed = 0 // it will not strike again this round
		}
		return g.remark(s, actor, m)
	}
	if !fights.any(func(s state) bool { return afterTurn(s) != s }) {
		return fights
	}
	next := g.newCrowd(fights.focus)
	for key, row := range fights.drain() {
		next.merge(afterTurn(key), row, 1)
	}
	return next
}

// endRound forgets what the next round resets, or all marks if there is none.
func (g *game) endRound(s state) state {
	over := g.Over(s)
	return g.remarkAll(s, func(m marks) marks {
		if over {
			return marks{}
		}
		m.defensesUsed, m.favorsUsed = 0, 0
		return m
	})
}
