package magewars

import (
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

type side struct {
	entries   [][]*creature
	creatures []*creature
	// standing leaves out the leading creatures that are dead in every lane.
	standing []*creature
	aimedAt  target
}

func newSide(b *lanes.Batch, role string, cards []card) *side {
	s := &side{entries: make([][]*creature, len(cards))}
	for i := range cards {
		for model := range cards[i].Count {
			name := trial.ModelName(trial.EntryName(role, cards[i].Entry, i, len(cards)), model, cards[i].Count)
			s.entries[i] = append(s.entries[i], newCreature(b, &cards[i], name))
		}
		s.creatures = append(s.creatures, s.entries[i]...)
	}
	return s
}

// A target is the creature that is attacked, which differs from lane to lane.
type target []presence

// A presence is the lanes in which one creature is the target.
type presence struct {
	*creature
	where lanes.Mask
}

// firstLiving returns the target in each of the given lanes that has one, and
// those lanes. The target holds until the next call.
func (s *side) firstLiving(where lanes.Mask) (target, lanes.Mask) {
	s.aimedAt = s.aimedAt[:0]
	looking := where
	for _, c := range s.standing {
		if !looking.Any() {
			break
		}
		alive := c.alive()
		if here := looking.And(alive); here.Any() {
			s.aimedAt = append(s.aimedAt, presence{c, here})
			looking = looking.Unless(here)
		} else if !alive.Any() && c == s.standing[0] {
			s.standing = s.standing[1:]
		}
	}
	return s.aimedAt, where.Unless(looking)
}

// value returns the target's own figure in each lane that has a target.
func (t target) value(of func(*creature) lanes.Vec) lanes.Vec {
	value := of(t[0].creature)
	for _, p := range t[1:] {
		value = p.where.Pick(of(p.creature), value)
	}
	return value
}

// is returns those of the given lanes, which all have a target, where it is so.
func (t target) is(where lanes.Mask, so func(*creature) lanes.Mask) lanes.Mask {
	if len(t) == 1 {
		return where.And(so(t[0].creature))
	}
	found := lanes.None
	for _, p := range t {
		found = found.Or(p.where.And(so(p.creature)))
	}
	return where.And(found)
}

func (t target) suffer(where lanes.Mask, damage lanes.Vec) {
	for _, p := range t {
		p.suffered.AddIf(p.where.And(where), damage)
	}
}

func (s *side) wiped(b *lanes.Batch) lanes.Mask {
	wiped, mark := lanes.All, b.Mark()
	for i := len(s.creatures) - 1; i >= 0 && wiped.Any(); i-- {
		wiped = wiped.Unless(s.creatures[i].alive())
		b.Release(mark, wiped)
	}
	return wiped
}

func (s *side) read(b *lanes.Batch, into *trial.Side) {
	into.Wiped = s.wiped(b)
	for _, entry := range s.entries {
		var living lanes.Vec
		mark := b.Mark()
		for _, c := range entry {
			suffered := c.suffered.Get()
			if c.mortal() {
				suffered = suffered.Min(lanes.Of(c.Life))
			}
			into.Damage, living = into.Damage.Plus(suffered), living.PlusIf(c.alive(), lanes.Of(1))
			b.Release(mark, into.Damage, living)
		}
		into.Dead = append(into.Dead, lanes.Of(len(entry)).Minus(living))
	}
}
