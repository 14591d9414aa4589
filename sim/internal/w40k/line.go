package w40k

import (
	"slices"

	"fightsim/sim/internal/lanes"
)

// A line is a unit's entries in some order.
type line []*entry

// closedUp leaves out the entries at the front that are dead in all the lanes
// of where, so that a long list is not walked again for each pool. The last stays.
func (l line) closedUp(where lanes.Mask) line {
	for len(l) > 1 && !l[0].living().And(where).Any() {
		l = l[1:]
	}
	return l
}

// dead returns the lanes where no model lives.
func (l line) dead() lanes.Mask {
	dead := lanes.All
	for i := 0; i < len(l) && dead.Any(); i++ {
		dead = dead.Unless(l[i].living())
	}
	return dead
}

func (l line) size() lanes.Vec {
	var size lanes.Vec
	for _, e := range l {
		size = size.Plus(e.alive.Get())
	}
	return size
}

// some returns the lanes where a living model is so, given that any model lives.
func (l line) some(is func(*entry) bool) lanes.Mask {
	if !slices.ContainsFunc(l, not(is)) {
		return lanes.All
	}
	found := lanes.None
	for _, e := range l {
		if found != lanes.All && is(e) {
			found = found.Or(e.living())
		}
	}
	return found
}

// all returns the lanes where every living model is so, given that any lives.
func (l line) all(is func(*entry) bool) lanes.Mask { return l.some(not(is)).Not() }

func not(is func(*entry) bool) func(*entry) bool { return func(e *entry) bool { return !is(e) } }

// ofFirstLiving returns a characteristic of the first living model, in the lanes
// of where. Where none lives, it is that of the fallback.
func (l line) ofFirstLiving(where lanes.Mask, fallback *entry, characteristic func(*entry) int) lanes.Vec {
	// The other lanes take the first model's, which keeps most results constant.
	found := lanes.Of(characteristic(l[0]))
	for _, e := range l {
		found = where.Pick(lanes.Of(characteristic(e)), found)
		if where = where.Unless(e.living()); !where.Any() {
			return found
		}
	}
	return where.Pick(lanes.Of(characteristic(fallback)), found)
}
