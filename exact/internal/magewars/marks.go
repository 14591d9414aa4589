package magewars

import card "fightsim/scenarios/magewars"

const (
	taintedDamage = 3
	dazePenalty   = 2 // on the Defense roll, for each marker
)

// marks is all that a creature carries apart from its damage. What can make no
// difference to that creature is left at zero, so that states merge.
type marks struct {
	burn, corrode, weak int
	rot                 int // and Bleed, which works the same way
	unhealable          int // the part of its damage that is from Tainted
	daze, stun          int
	// These were gained during the creature's own turn, and outlast it.
	newDaze, newStun int
	// These are reset each round.
	defensesUsed, favorsUsed int
}

func (m *marks) stunned() bool { return m.stun+m.newStun > 0 }
func (m *marks) dazes() int    { return m.daze + m.newDaze }

func (g *game) marksOf(b body) marks { return g.marks.At(int(b.marks)) }

// remark returns the state in which a living creature has new marks.
func (g *game) remark(s state, p place, m marks) state {
	_, b := g.at(s, p)
	b.marks = int32(g.marks.Number(m))
	return g.with(s, p, b)
}

// remarkAll returns the state in which every creature's marks have been changed.
func (g *game) remarkAll(s state, change func(marks) marks) state {
	changed := func(number int32) int32 {
		if number == 0 {
			return 0
		}
		return int32(g.marks.Number(change(g.marks.At(int(number)))))
	}
	var relinked func(list int32) int32
	relinked = func(list int32) int32 {
		if list == 0 {
			return 0
		}
		head := g.links.At(int(list))
		head.marks, head.next = changed(head.marks), relinked(head.next)
		return g.linked(head)
	}
	for side := range s {
		s[side].marks, s[side].behind = changed(s[side].marks), relinked(s[side].behind)
	}
	return s
}

// An effect is one result of the effect die.
type effect struct {
	chance  float64
	markers []markerCount
}

type markerCount struct {
	marker card.Marker
	count  int
}

func effectsOf(bands []card.Band) (effects []effect) {
	unused := d12
	for _, band := range bands {
		faces := min(band.To, d12) - band.From + 1
		unused -= faces
		effects = append(effects, effect{float64(faces) / d12, countMarkers(band.Markers)})
	}
	if len(effects) > 0 && unused > 0 {
		effects = append(effects, effect{chance: float64(unused) / d12})
	}
	return effects
}

func countMarkers(markers []card.Marker) (counts []markerCount) {
	position := map[card.Marker]int{}
	for _, marker := range markers {
		if _, seen := position[marker]; !seen {
			position[marker], counts = len(counts), append(counts, markerCount{marker: marker})
		}
		counts[position[marker]].count++
	}
	return counts
}

// effectsOn returns the results of an attack's effect die against a target.
func (a *attack) effectsOn(target *creature) []effect {
	if target.incorporeal && !a.ethereal {
		return nil
	}
	return a.effects
}

func (c *creature) immuneTo(marker card.Marker) bool {
	switch marker {
	case card.Rot, card.Bleed, card.Weak, card.Tainted:
		return c.nonliving
	case card.Burn, card.Corrode:
		return c.incorporeal
	default:
		return false
	}
}

// suffer returns a creature's marks after an effect, and the damage that this
// adds at once.
func (g *game) suffer(c *creature, m marks, e effect, ownTurn bool) (_ marks, damage int) {
	daze, stun := &m.daze, &m.stun
	if ownTurn {
		daze, stun = &m.newDaze, &m.newStun
	}
	for _, gain := range e.markers {
		if c.immuneTo(gain.marker) {
			continue
		}
		switch n := gain.count; gain.marker {
		case card.Burn:
			m.burn += n
		case card.Rot, card.Bleed:
			m.rot += n
		case card.Corrode:
			eaten := min(n, c.Armor-m.corrode)
			m.corrode, damage = m.corrode+eaten, damage+n-eaten
		case card.Tainted:
			m.unhealable, damage = m.unhealable+n*taintedDamage, damage+n*taintedDamage
		case card.Weak:
			m.weak = min(m.weak+n, c.mostWeak)
		case card.Daze:
			*daze = min(*daze+n, c.mostDaze)
		case card.Stun:
			*stun = min(1, c.mostDaze) // both hinder just those that strike or defend
		}
	}
	if c.Regenerate == 0 && !c.vampiric {
		m.unhealable = 0
	}
	if g.forgets(c) {
		m.burn, m.rot, m.unhealable = 0, 0, 0
	}
	return m, damage
}
