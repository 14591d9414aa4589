// Package w40k samples a fight in Warhammer 40,000.
package w40k

import (
	"strings"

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

// A side is a unit as it is listed, with the weapons that it uses.
type side struct {
	name    string
	models  []profile
	weapons []*weapon // in the order of their pools
}

func newSetup(scenario *w40k.Fight) *setup {
	return &setup{scenario, [2]*side{
		newSide(scenario, "Attacker", scenario.Attacker),
		newSide(scenario, "Defender", scenario.Defender),
	}}
}

func newSide(scenario *w40k.Fight, role string, models []w40k.Model) *side {
	s := &side{name: strings.ToLower(role)}
	for i := range models {
		s.models = append(s.models, newProfile(&models[i], trial.EntryName(role, models[i].Entry, i, len(models))))
		s.weapons = append(s.weapons, weaponsOf(scenario, &s.models[i], i)...)
	}
	for _, w := range s.weapons {
		if w.hazardous {
			s.models[w.entry].hazards += w.Copies
		}
	}
	return s
}

func (s *setup) plan(begin func(*lanes.Batch) trial.Fight) trial.Plan {
	return trial.Plan{
		Outline: s.Outline(),
		Work:    s.sides[0].work(s.sides[1]) + s.sides[1].work(s.sides[0]),
		Begin:   begin,
	}
}

// work estimates the dice and lane operations of one activation, if every
// attack gets through.
func (s *side) work(target *side) float64 {
	const perPool, perEntry, perWound = 40, 20, 10
	size, feelsNoPain := 0, false
	for _, m := range target.models {
		size, feelsNoPain = size+m.Count, feelsNoPain || m.FeelNoPain != 0
	}
	work := float64(perEntry * len(s.models))
	for _, w := range s.weapons {
		copies := float64(s.models[w.entry].Count * w.Copies)
		attacks := copies * (mean(w.Attacks) + mean(w.rapidFire) + float64(w.perFiveModels*(size/5)))
		hits := attacks * (1 + mean(w.sustainedHits))
		eachHit := perWound + cost(w.Damage)
		if feelsNoPain {
			eachHit += mean(w.Damage) + float64(w.melta)
		}
		work += float64(perPool+perEntry*len(target.models)) + cost(w.Strength) +
			copies*(cost(w.Attacks)+cost(w.rapidFire)) + attacks*(2+cost(w.sustainedHits)) + hits*eachHit
	}
	return work
}

func mean(a w40k.Amount) float64 { return float64(a.Dice*(a.Sides+1))/2 + float64(a.Plus) }

// cost is the work of rolling an amount.
func cost(a w40k.Amount) float64 {
	const laneByLane = 100
	if a.Sides > lanes.MaxFaces {
		return float64(a.Dice * laneByLane)
	}
	return float64(a.Dice)
}
