package w40k

import (
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

// testHazardous rolls a D6 for each copy of a Hazardous weapon that the unit has
// used.
func (f *fight) testHazardous(u *unit, active lanes.Mask) {
	if f.Edition == w40k.Tenth {
		f.hazardsToBearers(u, active)
	} else {
		f.hazardsToUnit(u, active)
	}
}

// hazardsToBearers deals 3 damage to an entry for each 1 that it rolls.
func (f *fight) hazardsToBearers(u *unit, active lanes.Mask) {
	const need, damage = 2, 3
	mark := f.b.Mark()
	for _, e := range u.atRisk {
		b := f.fixedBlow(e, damage)
		b.land(f.rollHazards(e, active, need))
		f.b.Release(mark)
	}
}

// hazardsToUnit deals damage to the unit, a point at a time, for each 1 or 2.
func (f *fight) hazardsToUnit(u *unit, active lanes.Mask) {
	const need, damageToLarge = 3, 3
	large := u.listed.all(func(e *entry) bool { return e.monsterOrVehicle })
	var failures lanes.Vec
	mark := f.b.Mark()
	for _, e := range u.atRisk {
		failures = failures.Plus(f.rollHazards(e, active, need))
		f.b.Release(mark, failures)
	}
	points := failures
	if large.Any() {
		points = large.Pick(failures.Times(damageToLarge), failures)
	}
	f.story.hazardDamage(u, points)
	f.deal(points, u.listed, func(e *entry) blow { return f.fixedBlow(e, 1) })
}

func (f *fight) rollHazards(e *entry, active lanes.Mask, need int) lanes.Vec {
	failures := f.failures(e.alive.Get().If(active).Times(e.hazards), need)
	f.story.hazardous(e, need, failures)
	return failures
}
