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
	orders
	atRisk line         // the entries with Hazardous weapons
	funnel []*funnelRow // for each weapon; all nil, unless the funnel is being counted
}

// orders holds the same entries in each order that the rules go through them.
type orders struct {
	listed          line
	charactersFirst line
	toughestFirst   line // with the characters behind all the others
}

func newUnit(b *lanes.Batch, s *side) *unit {
	u := &unit{side: s, funnel: make([]*funnelRow, len(s.weapons))}
	var characters, others line
	for i := range s.models {
		e := &entry{&s.models[i], b.Var(s.models[i].Count), b.Var(s.models[i].Wounds)}
		u.listed = append(u.listed, e)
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

func (u *unit) read(suffered *trial.Side) {
	for _, e := range u.listed {
		suffered.Damage = suffered.Damage.Plus(lanes.Of(e.Count * e.Wounds).Minus(e.state().woundsLeft()))
		suffered.Dead = append(suffered.Dead, lanes.Of(e.Count).Minus(e.alive.Get()))
	}
	suffered.Wiped = u.listed.dead()
}
