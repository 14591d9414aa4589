package w40k

import (
	"math"
	"slices"
	"strings"

	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// A side is a unit as it is listed, with the weapons that it uses.
type side struct {
	name    string
	models  []profile
	weapons []*weapon // in the order of their pools

	countsTargets bool     // for Blast or Cleave
	antiKeywords  []string // those of the enemy's that its Anti rules name
}

func newSide(scenario *w40k.Fight, role string, models, enemies []w40k.Model) *side {
	s := &side{name: strings.ToLower(role), models: make([]profile, len(models)), antiKeywords: antiKeywords(models, enemies)}
	for i := range models {
		s.models[i] = newProfile(&models[i], trial.EntryName(role, models[i].Entry, i, len(models)))
		s.weapons = append(s.weapons, weaponsOf(scenario, &s.models[i], i)...)
	}
	for _, w := range s.weapons {
		s.countsTargets = s.countsTargets || w.perFiveModels > 0
		if w.hazardous {
			s.models[w.entry].hazards += w.Copies
		}
	}
	return s
}

func antiKeywords(models, enemies []w40k.Model) []string {
	named := map[string]bool{}
	note := func(rules []w40k.Rule) {
		for _, rule := range rules {
			named[rule.Keyword] = true
		}
	}
	for _, m := range models {
		note(m.Rules)
		for _, w := range m.Weapons {
			note(w.Rules)
		}
	}
	var keywords []string
	for _, enemy := range enemies {
		keywords = append(keywords, enemy.Keywords...)
	}
	slices.Sort(keywords)
	return slices.DeleteFunc(slices.Compact(keywords), func(keyword string) bool { return !named[keyword] })
}

// work estimates the dice and lane operations of one activation, if every
// attack gets through.
func (s *side) work(target *side) float64 {
	const perPool, perEntry, perWound = 40, 20, 10
	size, feelsNoPain := 0, false
	for _, m := range target.models {
		size, feelsNoPain = size+m.Count, feelsNoPain || m.FeelNoPain != 0
	}
	// Trials differ in which entry is in line, by about the root of their number.
	inLine := math.Sqrt(float64(len(target.models)))
	work := float64(perEntry * (len(s.models) + len(target.models)))
	for _, w := range s.weapons {
		copies := float64(s.models[w.entry].Count * w.Copies)
		attacks := copies * (mean(w.Attacks) + mean(w.rapidFire) + float64(w.perFiveModels*(size/5)))
		hits := attacks * (1 + mean(w.sustainedHits))
		eachHit := perWound + cost(w.Damage)
		if feelsNoPain {
			eachHit += mean(w.Damage) + float64(w.melta)
		}
		work += perPool + perEntry*inLine + cost(w.Strength) +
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
