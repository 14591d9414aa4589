package w40k

import (
	"slices"

	"fightsim/sim/internal/lanes"
)

// A muster is a count of a unit's living models at one moment. It answers what
// the rules ask about a unit as a whole.
type muster struct {
	unit  *unit
	alive []lanes.Vec // for each entry
}

// take counts u's models now.
func (m *muster) take(u *unit) *muster {
	m.unit, m.alive = u, m.alive[:0]
	for _, e := range u.entries {
		m.alive = append(m.alive, e.alive.Get())
	}
	return m
}

func (m *muster) size() lanes.Vec {
	var size lanes.Vec
	for _, alive := range m.alive {
		size = size.Plus(alive)
	}
	return size
}

// some returns the lanes where a living model is so. The unit must be alive.
func (m *muster) some(is func(*entry) bool) lanes.Mask {
	if !slices.ContainsFunc(m.unit.entries, not(is)) {
		return lanes.All
	}
	found := lanes.None
	for i, e := range m.unit.entries {
		if found != lanes.All && is(e) {
			found = found.Or(m.alive[i].Positive())
		}
	}
	return found
}

// all returns the lanes where every living model is so. The unit must be alive.
func (m *muster) all(is func(*entry) bool) lanes.Mask { return m.some(not(is)).Not() }

func not(is func(*entry) bool) func(*entry) bool { return func(e *entry) bool { return !is(e) } }

// toughness is the highest among the living models that are not characters, or
// among all if only those live.
func (m *muster) toughness() lanes.Vec {
	return m.ofFirstLiving(m.unit.toughestFirst, func(e *entry) int { return e.Toughness })
}

func (m *muster) weaponSkill() lanes.Vec {
	return m.ofFirstLiving(m.unit.entries, func(e *entry) int { return e.WS })
}

// ofFirstLiving returns a characteristic of the first living model in some
// order. A dead unit has that of the last model in its list.
func (m *muster) ofFirstLiving(order []*entry, characteristic func(*entry) int) lanes.Vec {
	found := lanes.Of(characteristic(m.unit.entries[len(order)-1]))
	for _, e := range slices.Backward(order) {
		if own := lanes.Of(characteristic(e)); own != found {
			found = m.alive[e.place].Positive().Pick(own, found)
		}
	}
	return found
}
