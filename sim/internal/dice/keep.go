package dice

import (
	"math"
	"math/bits"

	"fightsim/sim/internal/lanes"
)

// scoreHighest scores the n highest dice without sorting them: it finds the nth
// highest, bit by bit, and takes what lies above.
func (p *pool) scoreHighest(b *lanes.Batch, dice []lanes.Vec, n int) lanes.Vec {
	if n == 0 {
		return lanes.Vec{}
	}
	lo, hi := math.MaxInt, 0
	for _, die := range dice {
		least, most := die.Range()
		lo, hi = min(lo, least), max(hi, most)
	}
	nth, mark := lanes.Of(lo), b.Mark()
	for bit := bits.Len(uint(hi-lo)) - 1; bit >= 0; bit-- {
		guess := nth.Plus(lanes.Of(1 << bit))
		reaching := sumOver(b, dice, func(die lanes.Vec) lanes.Vec { return die.AtLeast(guess).Ones() })
		nth = reaching.AtLeast(lanes.Of(n)).Pick(guess, nth)
		b.Release(mark, nth)
	}
	if p.CountIf == nil {
		return sumOver(b, dice, func(die lanes.Vec) lanes.Vec { return die.Minus(nth) }).Plus(nth.Times(n))
	}
	above := sumOver(b, dice, func(die lanes.Vec) lanes.Vec { return die.Above(nth).Ones() })
	counted := sumOver(b, dice, func(die lanes.Vec) lanes.Vec { return p.score(die).If(die.Above(nth)) })
	return counted.PlusIf(p.score(nth).Positive(), lanes.Of(n).Minus(above))
}

func sumOver(b *lanes.Batch, dice []lanes.Vec, part func(die lanes.Vec) lanes.Vec) lanes.Vec {
	var total lanes.Vec
	mark := b.Mark()
	for _, die := range dice {
		total = total.Plus(part(die))
		b.Release(mark, total)
	}
	return total
}
