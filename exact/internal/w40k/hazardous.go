package w40k

import (
	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A hazard is what a Hazardous test can do.
type hazard struct {
	faces         int // that fail
	blows, damage int // a failure deals the damage so many times
	victim        func(state int) place
}

// hazards returns the states that its Hazardous weapons leave the firer in.
func (a *activation) hazards(state int) *solve.Dist[int] {
	if known := a.afterHazards[state]; known != nil {
		return known
	}
	after := solve.Certain(a.budget, state)
	for _, w := range a.weapons {
		a.budget.Spend(20)
		if w.has(w40k.Hazardous) {
			after = a.firer.test(after, a.firer.living(state, w.entry)*w.Copies, a.firer.hazardOf(w, state))
		}
	}
	a.budget.Keep(150)
	a.afterHazards[state] = after.Keep()
	return after
}

func (u *unit) hazardOf(w *weapon, state int) hazard {
	if w.edition == w40k.Tenth {
		return hazard{faces: 1, blows: 1, damage: 3, victim: func(now int) place { return u.firstOf(now, w.entry) }}
	}
	h := hazard{faces: 2, blows: 1, damage: 1, victim: func(now int) place { return u.at(now).front }}
	if u.look(state).large {
		h.blows = 3
	}
	return h
}

// test rolls some Hazardous dice, and frees states.
func (u *unit) test(states *solve.Dist[int], dice int, h hazard) *solve.Dist[int] {
	failures := solve.Binomial(u.budget, dice, float64(h.faces), float64(6-h.faces))
	after := solve.NewDist[int](u.budget)
	for failed := 0; failed <= failures.Max(); failed++ {
		if failed > 0 {
			for range h.blows {
				states = u.suffer(states, h)
			}
		}
		if failed >= failures.Min {
			for state, chance := range states.All() {
				after.Add(state, chance*failures.Chances[failed-failures.Min])
			}
		}
	}
	states.Free()
	u.budget.Release(failures.Bytes())
	return after
}

// suffer deals one blow of a hazard, which only Feel No Pain reduces.
func (u *unit) suffer(states *solve.Dist[int], h hazard) *solve.Dist[int] {
	var felt [impossible + 1]solve.PMF // by the roll that Feel No Pain needs
	after := states.Then(func(state int, chance float64, next *solve.Dist[int]) {
		u.budget.Spend(50)
		model := h.victim(state)
		d := &u.defences[model.defence]
		if felt[d.feelNoPain].Chances == nil {
			felt[d.feelNoPain] = d.felt(u.budget, h.damage)
		}
		for points, given := range felt[d.feelNoPain].All() {
			next.Add(model.after(state, points), chance*given)
		}
	})
	for _, points := range felt {
		u.budget.Release(points.Bytes())
	}
	return after
}
