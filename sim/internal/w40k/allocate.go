package w40k

import "fightsim/sim/internal/lanes"

// deal gives each unsaved wound to the first living model in line. The last
// entry takes all that are left, whether it has models for them or not.
func (f *fight) deal(wounds lanes.Vec, line line, blowTo func(*entry) blow) {
	mark := f.b.Mark()
	for i := 0; wounds.Positive().Any(); i++ {
		b := blowTo(line[i])
		if i == len(line)-1 {
			b.land(wounds)
			return
		}
		wounds = b.landUntilDown(wounds, lanes.Vec{})
		f.b.Release(mark, wounds)
	}
}

// landUntilDown lands wounds until the entry is down to some number of models,
// and returns the wounds that it did not take.
func (b *blow) landUntilDown(wounds, models lanes.Vec) lanes.Vec {
	return b.untilDown(wounds, models, b.land)
}

// untilDown hands wounds to take until the entry is down to some number of
// models, and returns those left. Each lot is as many as can be taken together,
// which is the fewest that could bring it down.
func (b *blow) untilDown(wounds, models lanes.Vec, take func(lot lanes.Vec)) lanes.Vec {
	for mark := b.b.Mark(); ; b.b.Release(mark, wounds) {
		standing := b.to.alive.Get().Minus(models)
		if !wounds.Positive().And(standing.Positive()).Any() {
			return wounds
		}
		lot := wounds.Min(b.to.woundsToKill(standing, b.most()))
		take(lot)
		wounds = wounds.Minus(lot)
	}
}

// land has the entry suffer unsaved wounds: together where each does the same,
// and otherwise one at a time.
func (b *blow) land(wounds lanes.Vec) {
	e, mark := b.to, b.b.Mark()
	b.funnel.add(unsavedColumn, wounds)
	// If the lowest roll already kills, the dice matter only to the count of waste.
	alike := b.least() == b.most() || b.least() >= e.Wounds && !b.countsWaste
	switch {
	case b.most() == 1:
		b.story.alike(b, wounds)
		b.suffer(b.felt(wounds), 1)
	case alike && b.feelNoPain == 0:
		b.story.alike(b, wounds)
		b.suffer(wounds, b.least())
	case b.isOneDie() && !b.countsWaste:
		b.sufferDice(wounds)
	default:
		for range wounds.Largest() {
			struck := wounds.Min(lanes.Of(1))
			b.sufferOne(b.felt(b.rollDamage(struck)))
			wounds = wounds.Minus(lanes.Of(1))
			b.b.Release(mark, wounds)
		}
	}
	b.b.Release(mark)
}

// isOneDie reports whether one small die settles what a wound does.
func (b *blow) isOneDie() bool {
	return b.damage.Dice == 1 && b.damage.Sides <= lanes.MaxFaces && b.to.Wounds <= lanes.MaxWear &&
		b.rerollUpTo == 0 && b.feelNoPain == 0
}

// sufferDice rolls a die for each wound, and takes each off the entry in turn.
func (b *blow) sufferDice(wounds lanes.Vec) {
	e, before := b.to, b.to.state()
	damage := lanes.FacesOf(b.damage.Sides, func(face int) int { return min(b.ofRoll(face+b.damage.Plus), e.Wounds) })
	slain, left := b.b.Wear(wounds, b.damage.Sides, &damage, before.left, e.Wounds)
	b.story.damageDice(b)
	e.alive.Take(slain)
	e.left.Set(left)
	b.story.losses(before, e.state(), wounds)
}

// suffer takes wounds of like damage off the entry.
func (b *blow) suffer(wounds lanes.Vec, damage int) {
	before := b.to.state()
	b.to.lose(wounds, damage)
	b.funnel.addDamage(before, b.to.state(), wounds, damage)
	b.story.losses(before, b.to.state(), wounds)
}

// sufferOne takes the damage of one wound off the entry.
func (b *blow) sufferOne(damage lanes.Vec) {
	before := b.to.state()
	b.to.loseOne(damage)
	b.funnel.addDamage(before, b.to.state(), damage, 1)
	b.story.losses(before, b.to.state(), damage)
}
