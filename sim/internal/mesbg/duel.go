package mesbg

import "fightsim/sim/internal/lanes"

// A standing says how the duel would end if nobody rolled again.
type standing struct{ attackerAhead, level, defenderAhead lanes.Mask }

// duel returns the lanes that the attacker wins.
func (f *fight) duel(live lanes.Mask) lanes.Mask {
	mark := f.b.Mark()
	attacker, defender := f.attacker.dice, f.defender.dice
	f.tellDuel()
	attacker.roll()
	defender.roll()
	attacker.higherFight, defender.higherFight = attacker.fight.Above(defender.fight), defender.fight.Above(attacker.fight)

	f.useRerolls(live)
	now := f.standing()
	f.tellStanding()
	attacker.payMight(defender, now.attackerAhead, now.level)
	defender.payMight(attacker, now.defenderAhead, now.level)
	won := now.attackerAhead.Or(f.rollOff(now.level))
	f.tellWinner(won)
	f.b.Release(mark, won)
	return won
}

func (f *fight) standing() standing {
	attacker, defender := f.attacker.dice, f.defender.dice
	ours, theirs := attacker.reach.best.Get(), defender.reach.best.Get()
	higher, tied := ours.Above(theirs), ours.Equals(theirs)
	ahead := higher.Or(tied.And(attacker.higherFight))
	level := tied.Unless(attacker.higherFight.Or(defender.higherFight))
	return standing{attackerAhead: ahead, level: level, defenderAhead: ahead.Or(level).Not()}
}

// payMight lifts the side's top score just enough to win where it is ahead, and
// to draw where it is level.
func (d *duelDice) payMight(enemy *duelDice, ahead, level lanes.Mask) {
	if len(d.heroes) == 0 {
		return
	}
	goal := enemy.top.best.Get().PlusIf(ahead.Unless(d.higherFight), one)
	short := ahead.Or(level).And(d.top.best.Get().Below(goal))
	if !short.Any() {
		return
	}
	unaffordable := lanes.Of(d6)
	fewest := unaffordable
	for _, h := range d.heroes {
		mark := d.b.Mark()
		points := goal.Minus(h.top())
		h.bid = h.alive().And(points.AtMost(h.mightForDuel.Get())).Pick(points, unaffordable)
		fewest = fewest.Min(h.bid)
		d.b.Release(mark, fewest, h.bid)
	}
	mark := d.b.Mark()
	for _, h := range d.heroes {
		pays := short.And(h.bid.Equals(fewest))
		d.spend(h.might, fewest.If(pays))
		h.tellMight(d.b, pays, fewest, goal)
		short = short.Unless(pays)
		d.b.Release(mark, short)
	}
}

// rollOff returns those of the level lanes that the attacker wins.
func (f *fight) rollOff(level lanes.Mask) lanes.Mask {
	if !level.Any() {
		return lanes.None
	}
	const evenChance = 4
	elvenMade := func(q *squad) bool { return q.elvenMade }
	need := lanes.Of(evenChance).MinusIf(f.attacker.hasLiving(elvenMade), one).PlusIf(f.defender.hasLiving(elvenMade), one)
	won := f.b.Roll(level, d6).AtLeast(need)
	f.tellRollOff(level, need)
	return won
}
