package w40k

import (
	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A defence is all that decides what a wound does to one model.
type defence struct {
	save, invulnerable, coverSave, feelNoPain int // impossible where it has none
	toughness, wounds, reduction              int
	cover, halfDamage, eternalWarrior         bool
}

func defenceOf(model *w40k.Model) defence {
	orNone := func(need int) int {
		if need == 0 {
			return impossible
		}
		return need
	}
	return defence{
		save: model.Save, invulnerable: orNone(model.Invulnerable),
		coverSave: orNone(model.CoverSave), feelNoPain: orNone(model.FeelNoPain),
		toughness: model.Toughness, wounds: model.Wounds, reduction: model.DamageReduction,
		cover:          hasRule(model.Rules, w40k.Cover),
		halfDamage:     hasRule(model.Rules, w40k.HalfDamage),
		eternalWarrior: hasRule(model.Rules, w40k.EternalWarrior),
	}
}

// A timing tells a pool's ordinary wounds from its devastating or rending ones.
type timing bool

const (
	ordinary timing = false
	late     timing = true
)

// saveNeeded returns the natural roll that saves a wound, or impossible.
func (w *weapon) saveNeeded(d defence, kind timing) int {
	need := d.save
	switch {
	case w.edition == w40k.Classic:
		if w.AP != 0 && w.AP <= d.save || kind == late {
			need = impossible // a rending wound's AP 2 takes any armour
		}
		if w.heedsCover() {
			need = min(need, d.coverSave)
		}
	case kind == late:
		return impossible
	default:
		need -= w.AP
		if w.edition == w40k.Tenth && d.cover && w.heedsCover() && (d.save > 3 || w.AP != 0) {
			need--
		}
	}
	return max(2, min(need, d.invulnerable, impossible))
}

// instantDeath reports whether a classic wound is Instant Death to the model.
func (w *weapon) instantDeath(d defence) bool {
	return w.edition == w40k.Classic && (w.has(w40k.InstantDeath) || w.Strength.Plus >= 2*d.toughness)
}

// inflicted returns the damage to a model, before Feel No Pain, for a total on
// the damage dice.
func (w *weapon) inflicted(rolled int, d defence, kind timing) int {
	halved := func(damage int) int {
		if d.halfDamage {
			return (damage + 1) / 2
		}
		return damage
	}
	melta := w.atHalfRange(w40k.Melta).Plus
	switch {
	case w.edition == w40k.Tenth:
		return max(halved(rolled)+melta-d.reduction, 1)
	case kind == late:
		return max(rolled+melta, 1)
	default:
		return max(halved(rolled+melta)-d.reduction, 1)
	}
}

// damageRoll returns the total on the damage dice, after their reroll.
func (w *weapon) damageRoll(budget *solve.Budget) solve.PMF {
	first := roll(budget, w.Damage)
	final, rerolled := solve.NewPMF(budget, first.Min, first.Max()), 0.0
	for total, chance := range first.All() {
		if total <= w.RerollDamage {
			rerolled += chance
		} else {
			final.Chances[total-final.Min] = chance
		}
	}
	if rerolled > 0 {
		final.AddScaled(budget, first, 0, rerolled)
	}
	budget.Release(first.Bytes())
	return final
}

// woundsLost returns what one unsaved wound costs an unhurt model.
func (w *weapon) woundsLost(budget *solve.Budget, damage solve.PMF, d defence, kind timing) []solve.Outcome {
	switch {
	case w.instantDeath(d) && d.eternalWarrior:
		return []solve.Outcome{{Value: 1, Chance: 1}}
	case w.instantDeath(d):
		return []solve.Outcome{{Value: d.wounds, Chance: 1}}
	case w.edition == w40k.Classic:
		return d.felt(budget, 1).Distribution().Outcomes
	}
	lost := solve.NewDist[int](budget)
	defer lost.Free()
	for rolled, chance := range damage.All() {
		budget.Spend(80)
		felt := d.felt(budget, w.inflicted(rolled, d, kind))
		for points, given := range felt.All() {
			lost.Add(min(points, d.wounds), chance*given)
		}
		budget.Release(felt.Bytes())
	}
	return solve.Sorted(lost).Outcomes
}

// felt returns how many of some points of damage get past Feel No Pain.
func (d defence) felt(budget *solve.Budget, points int) solve.PMF {
	if d.feelNoPain == impossible {
		certain := solve.NewPMF(budget, points, points)
		certain.Chances[0] = 1
		return certain
	}
	return solve.Binomial(budget, points, float64(d.feelNoPain-1), float64(impossible-d.feelNoPain))
}

// roll returns the total of an amount such as 2D3+1.
func roll(budget *solve.Budget, amount w40k.Amount) solve.PMF {
	if amount.Dice == 0 {
		return solve.Always(amount.Plus)
	}
	one := solve.NewPMF(budget, 1, amount.Sides)
	for face := range one.Chances {
		one.Chances[face] = 1 / float64(amount.Sides)
	}
	total := solve.Repeat(budget, one, amount.Dice)
	budget.Release(one.Bytes())
	total.Min += amount.Plus
	return total
}
