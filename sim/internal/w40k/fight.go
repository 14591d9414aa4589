package w40k

import (
	"fightsim/scenarios"
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// A fight plays one trial in each lane of a batch.
type fight struct {
	*setup
	b                  *lanes.Batch
	attacker, defender *unit
	round              int
	story              story

	// countsWaste has wounds rolled to the end even if no model is left to take them.
	countsWaste bool
	target      target // of the present activation
	waiting     []pool // with Devastating Wounds still to deal
}

func newFight(b *lanes.Batch, s *setup) *fight {
	return &fight{setup: s, b: b, attacker: newUnit(b, s.sides[0]), defender: newUnit(b, s.sides[1]), story: story{b}}
}

// Round implements [trial.Fight].
func (f *fight) Round(n int, live lanes.Mask) lanes.Mask {
	f.round = n
	first, second := f.attacker, f.defender
	if f.First == scenarios.DefenderFirst || f.First == scenarios.Alternate && n%2 == 0 {
		first, second = second, first
	}
	over := f.activate(first, second, live)
	return over.Or(f.activate(second, first, live.Unless(over)))
}

// Read implements [trial.Fight].
func (f *fight) Read(outcome *trial.Outcome) {
	f.attacker.read(&outcome.Attacker)
	f.defender.read(&outcome.Defender)
}

// activate has a unit use its weapons, and returns the lanes where either side is dead.
func (f *fight) activate(u, enemy *unit, active lanes.Mask) lanes.Mask {
	if len(u.weapons) == 0 || !active.Any() {
		return lanes.None
	}
	start := f.b.Mark()
	f.story.activation(u, active)
	f.target.aim(f.Edition, u, enemy, active)
	f.waiting = f.waiting[:0]
	for i, w := range u.weapons {
		mark := f.b.Mark()
		p := pool{fight: f, weapon: w, unit: u, bearers: u.listed[w.entry], funnel: u.funnel[i]}
		p.resolve()
		if p.devastating != (lanes.Vec{}) {
			f.waiting = append(f.waiting, p)
		}
		f.b.Release(mark, p.devastating)
	}
	for i := range f.waiting {
		f.waiting[i].dealDevastatingWounds()
	}
	over := f.target.listed.dead()
	if len(u.atRisk) > 0 {
		f.testHazardous(u, active)
		over = over.Or(u.listed.dead())
	}
	f.story.wipedOut(active, enemy, u)
	f.b.Release(start, over)
	return over
}
