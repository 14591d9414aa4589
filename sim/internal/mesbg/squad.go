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

	standing, hurt, fate, might *lanes.Var
	// Each of these is might, or else always 0 if spend_might forbids that use.
	mightForDuel, mightForWounds, mightForFate *lanes.Var
	// heroicActions is 1 where it has paid for one in this round.
	heroicActions *lanes.Var
}

func newSquad(b *lanes.Batch, p *profile, entry, first int) *squad {
	size, never := p.squadSize(), b.Scratch()
	q := &squad{
		profile: p, entry: entry, first: first, size: size,
		standing: b.Var(size), hurt: b.Var(0), fate: b.Var(p.Fate), might: b.Var(p.Might), heroicActions: never,
	}
	if p.heroic {
		q.heroicActions = b.Var(0)
	}
	mightFor := func(use mesbg.Spend) *lanes.Var {
		if slices.Contains(p.SpendMight, use) {
			return q.might
		}
		return never
	}
	q.mightForDuel, q.mightForWounds, q.mightForFate = mightFor(mesbg.OnDuel), mightFor(mesbg.OnWounds), mightFor(mesbg.OnFate)
	return q
}

func (q *squad) spendsOnFate() bool { return q.Fate > 0 && q.mightForFate == q.might }

func (q *squad) alive() lanes.Mask { return q.standing.Get().Positive() }

func (q *squad) actsHeroically() lanes.Mask { return q.heroicActions.Get().Positive() }

// fightValue rolls for the squad's Fight in this round; 0 where it is dead.
func (q *squad) fightValue(b *lanes.Batch) lanes.Vec {
	fight := lanes.Of(q.Fight)
	if q.heroicStrike {
		sides := d6
		if q.in2024 {
			sides = d3
		}
		fight = fight.Plus(b.Roll(q.actsHeroically(), sides))
		q.tellChange(b, q.actsHeroically(), "Heroic Strike", "adds", "to its Fight")
	}
	if q.feint {
		fight = fight.Minus(b.Roll(q.alive(), d3))
		q.tellChange(b, q.alive(), "Feint", "takes", "from its Fight")
	}
	return heldToStat(fight).If(q.alive())
}

// strength rolls for the Strength that the squad strikes with in this round.
func (q *squad) strength(b *lanes.Batch, striking lanes.Mask) lanes.Vec {
	strength := lanes.Of(q.Strength)
	if q.piercingStrike {
		strength = strength.Plus(one)
	}
	switch heroic := striking.And(q.actsHeroically()); {
	case q.heroicStrength && !q.in2024:
		strength = strength.Plus(b.Roll(heroic, d3))
		q.tellChange(b, heroic, "Heroic Strength", "adds", "to its Strength")
	case q.heroicStrength && !q.rend:
		strength = strength.PlusIf(heroic, lanes.Of(q.Strength))
	}
	return heldToStat(strength)
}

// defence rolls for the squad's Defence once its side has lost.
func (q *squad) defence(b *lanes.Batch) lanes.Vec {
	defence := lanes.Of(q.Defence)
	if q.piercingStrike {
		defence = defence.Minus(b.Roll(q.alive(), d3))
		q.tellChange(b, q.alive(), "Piercing Strike", "takes", "from its Defence")
	}
	return heldToStat(defence)
}

func heldToStat(value lanes.Vec) lanes.Vec { return value.Max(one).Min(lanes.Of(highestStat)) }
