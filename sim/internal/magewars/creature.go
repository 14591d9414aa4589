package magewars

import (
	"fightsim/scenarios/magewars"
	"fightsim/sim/internal/lanes"
)

const lifePerTaint = 3

// A creature is the state of one model.
type creature struct {
	*card
	name string

	// suffered is its damage and taint together. It may pass the life.
	suffered *lanes.Var
	taint    *lanes.Var // the part of suffered that cannot be healed

	burn, rotAndBleed, corrode, weak, daze, stun *lanes.Var

	// These last for a round.
	defensesUsed, favorUsed *lanes.Var
}

func newCreature(b *lanes.Batch, c *card, name string) *creature {
	return &creature{
		card: c, name: name, suffered: b.Var(c.Hurt), taint: b.Var(0),
		burn: b.Var(0), rotAndBleed: b.Var(0), corrode: b.Var(0), weak: b.Var(0), daze: b.Var(0), stun: b.Var(0),
		defensesUsed: b.Var(0), favorUsed: b.Var(0),
	}
}

func (c *creature) mortal() bool { return c.Life > 0 }

func (c *creature) alive() lanes.Mask {
	if !c.mortal() {
		return lanes.All
	}
	return c.suffered.Get().Below(lanes.Of(c.Life))
}

func (c *creature) stunned() lanes.Mask { return c.stun.Get().Positive() }

// withinLife returns as much of the damage as the creature has life left.
func (c *creature) withinLife(damage lanes.Vec) lanes.Vec {
	if !c.mortal() {
		return damage
	}
	return damage.Min(lanes.Of(c.Life).Minus(c.suffered.Get()))
}

func (c *creature) armor() lanes.Vec {
	if c.incorporeal {
		return lanes.Vec{}
	}
	return lanes.Of(c.Armor).Minus(c.corrode.Get())
}

func (c *creature) canDefend() lanes.Mask {
	if c.Defense == 0 {
		return lanes.None
	}
	ready := c.stunned().Not()
	if c.DefenseUses == magewars.Unlimited {
		return ready
	}
	return ready.And(c.defensesUsed.Get().Below(lanes.Of(c.DefenseUses)))
}

func (c *creature) heal(where lanes.Mask, amount lanes.Vec) {
	if !c.finiteLife {
		c.suffered.Set(c.suffered.Get().MinusIf(where, amount).Max(c.taint.Get()))
	}
}

func (c *creature) immuneTo(marker magewars.Marker) bool {
	switch marker {
	case magewars.Rot, magewars.Bleed, magewars.Weak, magewars.Tainted:
		return c.nonliving
	case magewars.Burn, magewars.Corrode:
		return c.incorporeal
	}
	return false
}

func (c *creature) gain(where lanes.Mask, marker magewars.Marker, count lanes.Vec) {
	if c.immuneTo(marker) || !where.Any() {
		return
	}
	switch marker {
	case magewars.Burn:
		c.burn.AddIf(where, count)
	case magewars.Rot, magewars.Bleed:
		c.rotAndBleed.AddIf(where, count)
	case magewars.Weak:
		c.weak.AddIf(where, count)
	case magewars.Daze:
		c.daze.AddIf(where, count)
	case magewars.Stun:
		c.stun.AddIf(where, count)
	case magewars.Tainted:
		lost := count.Times(lifePerTaint)
		c.taint.AddIf(where, lost)
		c.suffered.AddIf(where, lost)
	case magewars.Corrode:
		armor := c.armor()
		c.corrode.AddIf(where, count.Min(armor))
		c.suffered.AddIf(where, count.Minus(armor))
	}
}
