package magewars

import (
	"slices"

	"fightsim/exact/internal/solve"
)

// upkeep takes every living creature through its upkeep. One creature's cannot
// affect another's, so they go in the order that changes the focus least.
func (g *game) upkeep(fights *crowd) *crowd {
	first := fights.focus.side
	for _, side := range []int{first, enemyOf(first)} {
		// The damage of the creature in focus is in the rows, where no state shows it.
		focusIsBehind := fights.focus.side == side && fights.focus != frontOf(side)
		if !focusIsBehind && !fights.any(func(s state) bool { return g.hasUpkeep(s, frontOf(side)) || s[side].behind != 0 }) {
			continue
		}
		// The front goes last, or whoever replaced it would have a second upkeep.
		fights = fights.focusedOn(frontOf(side))
		for _, index := range g.behindWithUpkeep(fights, side) {
			fights = g.upkeepOf(fights, place{side, index})
		}
		fights = g.upkeepOf(fights, frontOf(side))
	}
	return fights
}

func (g *game) hasUpkeep(s state, p place) bool {
	c, b := g.at(s, p)
	m := g.marksOf(b)
	return c != nil && p.index != s[p.side].front && c.Regenerate+m.rot+m.burn > 0
}

func (g *game) behindWithUpkeep(fights *crowd, side int) (indexes []int) {
	found := make([]bool, len(g.teams[side].creatures))
	for i := range fights.rows {
		s := fights.keys.At(i)
		for behind := range g.behind(s[side]) {
			if !found[behind.index] && g.hasUpkeep(s, place{side, behind.index}) {
				found[behind.index], indexes = true, append(indexes, behind.index)
			}
		}
	}
	slices.Sort(indexes)
	return indexes
}

func (g *game) upkeepOf(fights *crowd, p place) *crowd {
	next := g.newCrowd(p)
	to := harm{next, next}
	for key, row := range fights.focusedOn(p).drain() {
		if !g.hasUpkeep(key, p) {
			next.merge(key, row, 1)
			continue
		}
		c, b := g.at(key, p)
		m := g.marksOf(b)
		row = raised(lowered(row, c.Regenerate, m.unhealable), m.rot)
		if m.burn == 0 {
			to.add(key, row, 1)
			continue
		}
		lit := solve.Binomial(g.budget, m.burn, 2, 1)
		for count, chance := range lit.All() {
			m.burn = count
			burnt := solve.Convolve(g.budget, row, g.burnDamage(count))
			to.add(g.remark(key, p, m), burnt, chance)
			g.budget.Spend(rowSteps)
			g.budget.Release(burnt.Bytes())
		}
		g.budget.Release(lit.Bytes())
	}
	return next
}

// burnDamage returns the damage of Burn markers that did not roll a blank: 1 or
// 2 each.
func (g *game) burnDamage(markers int) solve.PMF {
	damage, known := g.burns[markers]
	if !known {
		damage = raised(solve.Binomial(g.budget, markers, 1, 1), markers)
		g.budget.Keep(100 + damage.Bytes())
		g.burns[markers] = damage
	}
	return damage
}
