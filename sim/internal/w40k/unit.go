package w40k

import (
	"cmp"
	"slices"

	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// A unit is one side in play.
type unit struct {
	*side
	entries []*entry
	// These hold the same entries in other orders.
	charactersFirst []*entry
	toughestFirst   []*entry // with the characters behind all the others

	atRisk []*entry // those with Hazardous weapons

	funnel       []*funnelRow // for each weapon; all nil, unless the funnel is being counted
	atStart, now muster
}

func newUnit(b *lanes.Batch, s *side) *unit {
	u := &unit{side: s, funnel: make([]*funnelRow, len(s.weapons))}
	var characters, others []*entry
	for i := range s.models {
		e := &entry{&s.models[i], i, b.Var(s.models[i].Count), b.Var(s.models[i].Wounds)}
		u.entries = append(u.entries, e)
		if e.hazards > 0 {
			u.atRisk = append(u.atRisk, e)
		}
		if e.character {
			characters = append(characters, e)
		} else {
			others = append(others, e)
		}
	}
	u.charactersFirst = slices.Concat(characters, others)
	tougher := func(a, b *entry) int { return cmp.Compare(b.Toughness, a.Toughness) }
	slices.SortStableFunc(characters, tougher)
	slices.SortStableFunc(others, tougher)
	u.toughestFirst = slices.Concat(others, characters)
	return u
}

func (u *unit) wiped() lanes.Mask {
	wiped := lanes.All
	for _, e := range u.entries {
		if wiped = wiped.And(e.alive.Get().Zero()); !wiped.Any() {
			break
		}
	}
	return wiped
}

func (u *unit) read(suffered *trial.Side) {
	for _, e := range u.entries {
		suffered.Damage = suffered.Damage.Plus(lanes.Of(e.Count * e.Wounds).Minus(e.state().woundsLeft()))
		suffered.Dead = append(suffered.Dead, lanes.Of(e.Count).Minus(e.alive.Get()))
	}
	suffered.Wiped = u.wiped()
}
