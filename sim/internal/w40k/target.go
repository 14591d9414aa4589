package w40k

import (
	"slices"

	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

// A target is the unit under attack, for one activation.
type target struct {
	orders
	active lanes.Mask

	// These are read when the activation starts.
	size, toughness, weaponSkill lanes.Vec
	hidden                       lanes.Mask   // harder to shoot at
	keywords                     []lanes.Mask // for each of the attacker's antiKeywords
}

// aim reads what the attacker's weapons need to know of a unit.
func (t *target) aim(edition w40k.Edition, attacker, u *unit, active lanes.Mask) {
	*t = target{orders: u.orders, active: active, keywords: t.keywords[:0]}
	t.closeUp()
	switch edition {
	case w40k.Classic:
		t.weaponSkill = t.listed.ofFirstLiving(active, t.last(), func(e *entry) int { return e.WS })
		t.toughness = t.toughnessNow(active)
	case w40k.Tenth:
		t.hidden = t.listed.all(func(e *entry) bool { return e.stealth })
		t.toughness = t.toughnessNow(active)
	case w40k.Eleventh:
		t.hidden = t.listed.all(func(e *entry) bool { return e.cover || e.stealth })
	}
	if attacker.countsTargets {
		t.size = t.listed.size()
	}
	for _, keyword := range attacker.antiKeywords {
		t.keywords = append(t.keywords, t.listed.some(func(e *entry) bool { return slices.Contains(e.Keywords, keyword) }))
	}
}

func (t *target) closeUp() {
	t.listed = t.listed.closedUp(t.active)
	t.charactersFirst = t.charactersFirst.closedUp(t.active)
	t.toughestFirst = t.toughestFirst.closedUp(t.active)
}

func (t *target) last() *entry { return t.listed[len(t.listed)-1] }

// toughnessNow is the highest among the living models that are not characters,
// or among all if only those live. A dead unit has that of its last model.
func (t *target) toughnessNow(where lanes.Mask) lanes.Vec {
	return t.toughestFirst.ofFirstLiving(where, t.last(), func(e *entry) int { return e.Toughness })
}
