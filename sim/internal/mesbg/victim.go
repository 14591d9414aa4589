package mesbg

import "fightsim/sim/internal/lanes"

// fateSaves is the roll that Fate needs.
const fateSaves = 4

// A victim is the first standing model of a squad, about to be wounded.
type victim struct {
	*side
	squad                               func(*lanes.Watcher) *squad // for a replay
	standing, wounds, hurt, fate, might *lanes.Var
}

// rollsToKill returns how many unsaved wound rolls would kill it.
func (v *victim) rollsToKill(woundsPerBlow int) lanes.Vec {
	return v.wounds.Get().Plus(lanes.Of(woundsPerBlow - 1)).Minus(v.hurt.Get()).Over(woundsPerBlow)
}

// suffer takes a volley's successes, and returns the lanes where they kill.
func (v *victim) suffer(successes lanes.Vec, woundsPerBlow int) (dies lanes.Mask) {
	lost := v.rollFate(successes, woundsPerBlow).Times(woundsPerBlow)
	hurt := v.hurt.Get().Plus(lost)
	v.tellWounds(lost, hurt)
	dies = hurt.AtLeast(v.wounds.Get())
	v.hurt.Set(dies.Pick(zero, hurt))
	v.standing.TakeIf(dies, one)
	v.engagedLeft.TakeIf(dies, one)
	return dies
}

// rollFate spends Fate until it or the successes run out, and returns those that
// are left unsaved.
func (v *victim) rollFate(unsaved lanes.Vec, woundsPerBlow int) lanes.Vec {
	rolling := v.fate.Get().Positive()
	if !rolling.Any() {
		return unsaved
	}
	rolling = rolling.And(unsaved.Positive())
	lastRoll := zero // in lanes that have spent Fate on this volley
	for mark := v.b.Mark(); rolling.Any(); v.b.Release(mark, unsaved, lastRoll, rolling) {
		dice := rolling.Ones()
		face := v.b.Sum(dice, d6)
		v.fate.Take(dice)
		v.tellFate(rolling, face)
		unsaved = unsaved.MinusIf(face.AtLeast(lanes.Of(fateSaves)), one)
		lastRoll = rolling.Pick(face, lastRoll)
		rolling = rolling.And(unsaved.Min(v.fate.Get()).Positive())
	}
	return unsaved.MinusIf(v.mightOnFate(lastRoll, woundsPerBlow), one)
}

// mightOnFate saves a killing wound with Might, and returns the lanes where it
// did. A failed roll is the last of a volley only if it was the last point.
func (v *victim) mightOnFate(lastRoll lanes.Vec, woundsPerBlow int) (saved lanes.Mask) {
	might := v.might.Get()
	if might == zero || lastRoll == zero {
		return lanes.None
	}
	short := lanes.Of(fateSaves).Minus(lastRoll)
	failed := lastRoll.Positive().And(short.Positive())
	wouldKill := v.hurt.Get().Plus(lanes.Of(woundsPerBlow)).AtLeast(v.wounds.Get())
	saved = failed.And(wouldKill).And(short.AtMost(might))
	v.spend(v.might, short.If(saved))
	v.tellMightOnFate(saved, short)
	return saved
}
