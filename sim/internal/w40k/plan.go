// Package w40k samples a fight in Warhammer 40,000.
package w40k

import (
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// Plan prepares a checked fight.
func Plan(scenario *w40k.Fight) trial.Plan {
	s := newSetup(scenario)
	return s.plan(func(b *lanes.Batch) trial.Fight { return newFight(b, s) })
}

// A setup is what all the trials of a fight share.
type setup struct {
	*w40k.Fight
	sides [2]*side // the attacker, then the defender
}

func newSetup(scenario *w40k.Fight) *setup {
	return &setup{scenario, [2]*side{
		newSide(scenario, "Attacker", scenario.Attacker, scenario.Defender),
		newSide(scenario, "Defender", scenario.Defender, scenario.Attacker),
	}}
}

func (s *setup) plan(begin func(*lanes.Batch) trial.Fight) trial.Plan {
	return trial.Plan{
		Outline: s.Outline(),
		Work:    s.sides[0].work(s.sides[1]) + s.sides[1].work(s.sides[0]),
		Begin:   begin,
	}
}
