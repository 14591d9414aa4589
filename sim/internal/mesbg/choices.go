package mesbg

import "fightsim/sim/internal/lanes"

// A woundDie is one wound roll of a model that may yet help it along.
type woundDie struct {
	inPlay *lanes.Var // 1 in the lanes that roll it in this stage
	need   *lanes.Var // the face that passes
	short  *lanes.Var // the pips that it lacks
	might  *lanes.Var // the points put on it
	// turn is 0 unless it failed and may be rerolled. The highest goes first.
	turn *lanes.Var
}

// pickUp takes a die for each wound roll of the lane that has most.
func (v *volley) pickUp(rolls lanes.Vec) {
	b, count := v.b, rolls.Largest()
	for len(v.bag) < count {
		v.bag = append(v.bag, &woundDie{b.Scratch(), b.Scratch(), b.Scratch(), b.Scratch(), b.Scratch()})
	}
	v.dice, v.mostMight = v.bag[:count], 0
	mark := b.Mark()
	for i, die := range v.dice {
		die.inPlay.Set(rolls.Minus(lanes.Of(i)).Min(one))
		die.might.Set(zero)
		b.Release(mark)
	}
}

// weighEachDie is a stage in which the striker has choices to make.
func (v *volley) weighEachDie(rolls, need lanes.Vec, firstOfTwo lanes.Mask) lanes.Vec {
	v.enough = v.enough.Min(rolls)
	v.passing.Set(zero)
	v.eachDie(func(die *woundDie) { v.rollDie(die, need) })
	v.useSingleRerolls(firstOfTwo)
	v.useMight(firstOfTwo.Any())
	if firstOfTwo.Any() {
		v.eachDie(func(die *woundDie) { die.inPlay.Set(die.inPlay.Get().If(firstOfTwo.And(die.short.Get().Zero()))) })
		v.mostMight = v.striker.Might
	}
	return v.passing.Get()
}

func (v *volley) eachDie(do func(*woundDie)) {
	mark := v.b.Mark()
	for _, die := range v.dice {
		do(die)
		v.b.Release(mark)
	}
}

// rollDie rolls a die, and again if it fails in a way that a rule covers.
func (v *volley) rollDie(die *woundDie, need lanes.Vec) {
	inPlay := die.inPlay.Get()
	rolled := inPlay.Positive()
	need = need.Minus(die.might.Get())
	die.need.Set(need)
	face := v.b.Sum(inPlay, d6)
	v.tellDie(die, rolled, "Rolls", face)
	again := rolled.And(face.Below(lowestKept(need, v.striker.rerollWounds)))
	if again.Any() {
		face = again.Pick(v.b.Roll(again, d6), face)
		v.tellDie(die, again, rerollWords[v.striker.rerollWounds], face)
	}
	short := need.Minus(face).If(rolled)
	die.short.Set(short)
	v.passing.Add(inPlay.Minus(short))

	// The lowest score goes first, and between equal scores the die with more Might.
	turn := short.Times(v.mostMight + 1)
	if v.mostMight > 0 {
		turn = turn.PlusIf(short.Positive(), die.might.Get())
	}
	die.turn.Set(again.Pick(zero, turn))
}

// wanting returns the lanes where fewer dice than enough are passing.
func (v *volley) wanting(where lanes.Mask) lanes.Mask {
	if !where.Any() {
		return lanes.None
	}
	return where.And(v.passing.Get().Below(v.enough))
}

// useSingleRerolls takes all the dice whose turn it is in one sweep, so that the
// sweeps are few however many dice there are.
func (v *volley) useSingleRerolls(firstOfTwo lanes.Mask) {
	willing := func(where lanes.Mask) lanes.Mask {
		heldBack := v.passing.Get().If(firstOfTwo)
		return v.wanting(where.And(v.rerollsLeft.Get().Above(heldBack)))
	}
	mark := v.b.Mark()
	for where := willing(lanes.All); where.Any(); v.b.Release(mark, where) {
		highest, scan := zero, v.b.Mark()
		for _, die := range v.dice {
			highest = highest.Max(die.turn.Get())
			v.b.Release(scan, highest)
		}
		where = where.And(highest.Positive())
		for i := 0; i < len(v.dice) && where.Any(); i++ {
			if chosen := where.And(v.dice[i].turn.Get().Equals(highest)); chosen.Any() {
				v.rerollDie(v.dice[i], chosen)
				where = willing(where)
			}
			v.b.Release(scan, highest, where)
		}
	}
}

func (v *volley) rerollDie(die *woundDie, where lanes.Mask) {
	dice := where.Ones()
	face := v.b.Sum(dice, d6)
	v.tellSingleReroll(die, where, face)
	short := die.need.Get().Minus(face)
	v.rerollsLeft.Take(dice)
	v.passing.Add(dice.Minus(short))
	die.short.SetIf(where, short)
	die.turn.SetIf(where, zero)
}

// useMight buys the failed dice that need fewest points, a price to a sweep.
func (v *volley) useMight(stageFollows bool) {
	might := v.striker.mightForWounds
	unaffordable := lanes.Of(v.striker.Might + 1)
	where := v.wanting(might.Get().Positive().Unless(v.defended))
	for mark := v.b.Mark(); where.Any(); v.b.Release(mark, where) {
		price, scan := unaffordable, v.b.Mark()
		for _, die := range v.dice {
			short := die.short.Get()
			price = price.Min(short.Zero().Pick(unaffordable, short))
			v.b.Release(scan, price)
		}
		where = where.And(price.AtMost(might.Get()))
		for i := 0; i < len(v.dice) && where.Any(); i++ {
			die := v.dice[i]
			if chosen := where.And(die.short.Get().Equals(price)); chosen.Any() {
				points := price.If(chosen)
				v.spend(might, points)
				v.tellMight(die, chosen, points)
				die.short.Take(points)
				if stageFollows {
					die.might.Add(points)
				}
				v.passing.AddIf(chosen, one)
				if where = v.wanting(where); where.Any() {
					where = where.And(price.AtMost(might.Get()))
				}
			}
			v.b.Release(scan, price, where)
		}
	}
}
