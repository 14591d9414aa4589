package mesbg

import (
	"slices"

	"fightsim/scenarios/mesbg"
	"fightsim/sim/internal/lanes"
)

// A squad is a run of like models whose dice need not be told apart: a lone
// hero, or all the warriors of an entry. They fall in order, so only the first
// that stands can be hurt or have spent Fate.
type squad struct {
	*profile
	entry, first, size int // first is the place of its first model in the entry

	standing, wounds, hurt, fate, might *lanes.Var // wounds never changes
	// Each of these is might, or else always 0 if spend_might forbids that use.
	mightForDuel, mightForWounds, mightForFate *lanes.Var

	// These hold from the start of a round.
	alive, heroicAction lanes.Mask
}

func newSquad(b *lanes.Batch, p *profile, entry, first int) *squad {
	size := p.squadSize()
	q := &squad{
		profile: p, entry: entry, first: first, size: size,
		standing: b.Var(size), wounds: b.Var(p.Wounds), hurt: b.Var(0), fate: b.Var(p.Fate), might: b.Var(p.Might),
	}
	mightFor := func(use mesbg.Spend) *lanes.Var {
		if slices.Contains(p.SpendMight, use) {
			return q.might
		}
		return b.Scratch()
	}
	q.mightForDuel, q.mightForWounds, q.mightForFate = mightFor(mesbg.OnDuel), mightFor(mesbg.OnWounds), mightFor(mesbg.OnFate)
	return q
}

// fightValue rolls for the squad's Fight in this round; 0 where it is dead.
func (q *squad) fightValue(b *lanes.Batch) lanes.Vec {
	fight := lanes.Of(q.Fight)
	if q.heroicStrike {
		sides := d6
		if q.in2024 {
			sides = d3
		}
		fight = fight.Plus(b.Roll(q.heroicAction, sides))
		q.tellChange(b, q.heroicAction, "Heroic Strike", "adds", "to its Fight")
	}
	if q.feint {
		fight = fight.Minus(b.Roll(q.alive, d3))
		q.tellChange(b, q.alive, "Feint", "takes", "from its Fight")
	}
	return heldToStat(fight).If(q.alive)
}

// strength rolls for the Strength that the squad strikes with in this round.
func (q *squad) strength(b *lanes.Batch, striking lanes.Mask) lanes.Vec {
	strength := lanes.Of(q.Strength)
	if q.piercingStrike {
		strength = strength.Plus(one)
	}
	switch heroic := striking.And(q.heroicAction); {
	case q.heroicStrength && !q.in2024:
		strength = strength.Plus(b.Roll(heroic, d3))
		q.tellChange(b, heroic, "Heroic Strength", "adds", "to its Strength")
	case q.heroicStrength && !q.rend:
		strength = strength.PlusIf(heroic, lanes.Of(q.Strength))
	}
	return heldToStat(strength)
}

// defence rolls for the squad's Defence in the lanes where its side has lost.
func (q *squad) defence(b *lanes.Batch, lost lanes.Mask) lanes.Vec {
	defence := lanes.Of(q.Defence)
	if q.piercingStrike {
		exposed := lost.And(q.alive)
		defence = defence.Minus(b.Roll(exposed, d3))
		q.tellChange(b, exposed, "Piercing Strike", "takes", "from its Defence")
	}
	return heldToStat(defence)
}

func heldToStat(value lanes.Vec) lanes.Vec { return value.Max(one).Min(lanes.Of(highestStat)) }
