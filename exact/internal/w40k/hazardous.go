package w40k

import (
	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// hazards returns the states that its Hazardous weapons leave the firer in.
func (a *activation) hazards(state int) []solve.Outcome {
	if known, ok := a.afterHazards[state]; ok {
		return known
	}
	after := solve.Certain(a.budget, state)
	for _, w := range a.weapons {
		a.budget.Spend(20)
		if !w.has(w40k.Hazardous) {
			continue
		}
		tests := a.firer.living(state, w.entry) * w.Copies
		if w.edition == w40k.Tenth {
			bearer := func(now int) place { return a.firer.firstOf(now, w.entry) }
			after = a.firer.test(after, tests, 1, func(d *solve.Dist[int]) *solve.Dist[int] { return a.firer.suffer(d, 3, bearer) })
			continue
		}
		points := 1
		if a.firer.look(state).large {
			points = 3
		}
		after = a.firer.test(after, tests, 2, func(d *solve.Dist[int]) *solve.Dist[int] {
			for range points {
				d = a.firer.suffer(d, 1, func(now int) place { return a.firer.at(now).front })
			}
			return d
		})
	}
	outcomes := solve.Sorted(after).Outcomes
	after.Free()
	a.budget.Keep(100 + 16*len(outcomes))
	a.afterHazards[state] = outcomes
	return outcomes
}

// test rolls some dice that each fail on the lowest faces, and applies failure
// once for each that does. It frees states.
func (u *unit) test(states *solve.Dist[int], dice, faces int, failure func(*solve.Dist[int]) *solve.Dist[int]) *solve.Dist[int] {
	failures := solve.Binomial(u.budget, dice, float64(faces), float64(6-faces))
	after := solve.NewDist[int](u.budget)
	for failed := 0; failed <= failures.Max(); failed++ {
		if failed > 0 {
			states = failure(states)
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

// suffer deals damage that only Feel No Pain reduces to one model.
func (u *unit) suffer(states *solve.Dist[int], damage int, victim func(state int) place) *solve.Dist[int] {
	return states.Then(func(state int, chance float64, next *solve.Dist[int]) {
		u.budget.Spend(40)
		model := victim(state)
		felt := u.defences[model.defence].felt(u.budget, damage)
		for points, given := range felt.All() {
			next.Add(model.after(state, points), chance*given)
		}
		u.budget.Release(felt.Bytes())
	})
}
