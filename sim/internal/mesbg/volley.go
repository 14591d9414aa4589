package mesbg

import (
	"fightsim/scenarios"
	"fightsim/sim/internal/lanes"
)

const noRerolls = scenarios.RerollNone

// A volley is wound rolls that one squad makes together at one target.
type volley struct {
	*side

	// These hold for all of a squad's Strikes.
	striker     *squad
	strength    lanes.Vec
	modifier    int
	rerollsLeft *lanes.Var

	// These hold for one volley.
	victim            victim
	needs             needs
	trapped, defended lanes.Mask
	// hasChoices says that in some lane there is Might or a single reroll to use.
	hasChoices bool
	enough     lanes.Vec
	passing    *lanes.Var
	dice, bag  []*woundDie // the bag has all that were ever needed
	mostMight  int         // on any die
}

func newVolley(s *side) *volley {
	return &volley{side: s, rerollsLeft: s.b.Scratch(), passing: s.b.Scratch()}
}

func (v *volley) ready(striker *squad, strength lanes.Vec) {
	v.striker, v.strength, v.modifier = striker, strength, striker.woundModifier
	if striker.lance && v.firstRound {
		v.modifier++
	}
	v.rerollsLeft.Set(lanes.Of(striker.woundRerolls))
}

func (v *volley) aim(t *target, striking lanes.Mask) {
	q := v.striker
	v.victim = t.victim()
	v.defended = t.heroicDefence.Get().Positive()
	v.trapped = t.trapped.Get().Positive().Unless(lanes.When(q.rend && q.in2024))
	v.needs = q.needsAgainst(t, v.strength, v.defended)
	v.hasChoices = striking.And(q.mightForWounds.Get().Positive().Or(v.rerollsLeft.Get().Positive())).Any()
}

// roll makes each lane's number of wound rolls, and returns its successes.
func (v *volley) roll(rolls lanes.Vec) lanes.Vec {
	if v.hasChoices {
		v.enough = v.victim.fate.Get().Plus(v.victim.rollsToKill(v.striker.woundsPerBlow))
		v.pickUp(rolls)
	}
	twoStage := v.needs.second.Positive()
	passed := v.stage(rolls, v.needs.first, twoStage)
	if !twoStage.Any() {
		return passed
	}
	rolls = passed.If(twoStage)
	v.tellSecondStage(rolls)
	return twoStage.Pick(v.stage(rolls, v.needs.second, lanes.None), passed)
}

// stage returns how many of the dice pass. Another stage follows in the lanes
// of firstOfTwo.
func (v *volley) stage(rolls, score lanes.Vec, firstOfTwo lanes.Mask) lanes.Vec {
	modified := v.defended.Not()
	face := score.PlusIf(modified, lanes.Of(max(-v.modifier, 0))).MinusIf(modified, lanes.Of(max(v.modifier, 0)))
	if v.hasChoices {
		return v.weighEachDie(rolls, face, firstOfTwo)
	}
	return rollPool(v.b, rolls, face, v.striker.rerollWounds)
}

// rollPool is a stage with nothing to decide, where only the count matters.
func rollPool(b *lanes.Batch, dice, need lanes.Vec, rerolls scenarios.Reroll) lanes.Vec {
	if rerolls == noRerolls {
		passing := b.Passes(dice, d6, need)
		tellPool(b, "Rolls", passing)
		return passing
	}
	var counts [2]lanes.Vec
	b.PassesEach(dice, d6, []lanes.Vec{need, lowestKept(need, rerolls)}, counts[:])
	passing, kept := counts[0], counts[1]
	tellPool(b, "Rolls", passing)
	more := b.Passes(dice.Minus(kept), d6, need)
	tellPool(b, rerollWords[rerolls], more)
	return passing.Plus(more)
}

// lowestKept returns the lowest face that a model's rules do not reroll.
func lowestKept(need lanes.Vec, rerolls scenarios.Reroll) lanes.Vec {
	switch rerolls {
	case scenarios.RerollFailures:
		return need
	case scenarios.RerollOnes:
		return need.Min(lanes.Of(2))
	}
	return zero
}
