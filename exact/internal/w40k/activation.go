package w40k

import (
	"slices"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// An activation is one side's use of all its weapons.
type activation struct {
	budget        *solve.Budget
	side          int // the firer's place in a state
	firer, target *unit
	weapons       []*weapon
	pools         []*pool
	charges       bool // round 1 differs from the rest
	readsSize     bool

	afterVolley  map[matchUp]*sheet
	afterHazards map[int]*solve.Dist[int]
}

// A matchUp is all that a volley's outcome depends on.
type matchUp struct {
	firer, target int
	charging      bool
}

func newActivation(side int, firer, target *unit, weapons []*weapon) *activation {
	return &activation{
		budget: firer.budget, side: side, firer: firer, target: target,
		weapons: weapons, pools: newPools(weapons, target),
		charges:     slices.ContainsFunc(weapons, (*weapon).charges),
		readsSize:   anyHas(weapons, w40k.Blast) || anyHas(weapons, w40k.Cleave),
		afterVolley: map[matchUp]*sheet{}, afterHazards: map[int]*solve.Dist[int]{},
	}
}

// play returns the states after the activation, and frees from.
//
// States that the same firer sees alike go through the volley together, at
// about the cost of one. With singly, each goes alone and is remembered, which
// pays when it will be asked for again.
func (a *activation) play(from *solve.Dist[state], firstRound, singly bool) *solve.Dist[state] {
	if len(a.weapons) == 0 {
		return from
	}
	type sight struct{ firer, deadEntries, fives int }
	alike, charging := newSorter[sight](a.budget), firstRound && a.charges
	next := from.Then(func(s state, chance float64, next *solve.Dist[state]) {
		firer, target := s[a.side], s[1-a.side]
		if firer == a.firer.wiped || target == a.target.wiped {
			next.Add(s, chance)
			return
		}
		a.budget.Spend(80 + min(len(a.afterVolley)/64, 200)) // a large map outgrows the caches
		m := matchUp{a.firer.at(firer).healed, target, charging}
		if singly || a.afterVolley[m] != nil {
			a.add(next, firer, a.fireAtOne(m), chance)
			return
		}
		standing := a.target.at(target)
		seen := sight{firer: firer, deadEntries: standing.deadEntries}
		if a.readsSize {
			seen.fives = standing.models / 5
		}
		alike.add(seen, target, chance)
	})
	for seen, targets := range alike.drain() {
		after := a.volley(matchUp{seen.firer, targets.first, charging}).fire(a.target, targets)
		a.add(next, seen.firer, after, 1)
		after.free()
	}
	return next
}

func (a *activation) fireAtOne(m matchUp) *sheet {
	after := a.afterVolley[m]
	if after == nil {
		start := certain(a.budget, m.target)
		after = a.volley(m).fire(a.target, start).keep()
		start.free()
		a.afterVolley[m] = after
	}
	return after
}

func (a *activation) volley(m matchUp) volley {
	a.budget.Spend(300 + 200*len(a.pools))
	target := a.target.look(m.target)
	v := make(volley, 0, len(a.pools))
	for _, p := range a.pools {
		if models := a.firer.living(m.firer, p.entry); models > 0 {
			a.budget.Spend(30 * (len(p.rules) + len(p.anti) + len(p.bearerAnti)))
			v = append(v, firing{p, p.against(target, models, m.charging)})
		}
	}
	return v
}

// add joins what a volley did to the target with what it did to the firer.
func (a *activation) add(next *solve.Dist[state], firer int, targets *sheet, chance float64) {
	var s state
	for hurt, hazard := range a.hazards(firer).All() {
		a.budget.Spend(20)
		s[a.side] = hurt
		for target, row := range targets.rows() {
			s[1-a.side] = target
			next.Add(s, chance*hazard*row[0])
		}
	}
}
