package lanes

import "math/bits"

// A packing works on all the lanes of a 64-bit word at once, in plain Go.
type packing struct {
	width   width
	perWord uint
	top     uint        // the place of a lane's top bit
	ones    uint64      // each lane's lowest bit
	tops    uint64      // each lane's top bit
	gather  uint64      // multiplies the lanes' lowest bits into the word's top
	spread  [256]uint64 // mask bits to whole lanes; bits past perWord are ignored
}

func newPacking(w width) *packing {
	size := uint(w.bits())
	p := &packing{width: w, perWord: 64 / size, top: size - 1, ones: w.ones(), tops: w.ones() << (size - 1)}
	for lane := range p.perWord {
		p.gather |= 1 << (64 - p.perWord + lane - lane*size)
		for mask := range p.spread {
			p.spread[mask] |= uint64(mask>>lane&1) * (1<<size - 1) << (lane * size)
		}
	}
	return p
}

// reaches has a lane's top bit set where x ≥ y.
func reaches(x, y, tops uint64) uint64 {
	return (((x|tops)-(y&^tops))&^(x^y) | x&^y) & tops
}

// same has a lane's top bit set where x = y.
func same(x, y, tops uint64) uint64 {
	differ := x ^ y
	return tops &^ ((differ&^tops + ^tops) | differ)
}

// excess is x − y, or 0 where y is larger.
func excess(x, y, tops uint64, top uint) uint64 {
	keep := reaches(x, y, tops)
	keep |= keep - keep>>(top&63)
	return x&keep - y&keep
}

// wrap is the mask on indexes that makes a constant operand repeat.
func wrap(operand []uint64) int {
	if len(operand) == constantWords {
		return constantWords - 1
	}
	return -1
}

func (p *packing) add(to, x, y []uint64) {
	xi, yi := wrap(x), wrap(y)
	for i := range to {
		to[i] = x[i&xi] + y[i&yi]
	}
}

func (p *packing) subtract(to, x, y []uint64) {
	xi, yi, tops, top := wrap(x), wrap(y), p.tops, p.top
	for i := range to {
		to[i] = excess(x[i&xi], y[i&yi], tops, top)
	}
}

func (p *packing) smaller(to, x, y []uint64) {
	xi, yi, tops, top := wrap(x), wrap(y), p.tops, p.top
	for i := range to {
		to[i] = x[i&xi] - excess(x[i&xi], y[i&yi], tops, top)
	}
}

func (p *packing) larger(to, x, y []uint64) {
	xi, yi, tops, top := wrap(x), wrap(y), p.tops, p.top
	for i := range to {
		to[i] = y[i&yi] + excess(x[i&xi], y[i&yi], tops, top)
	}
}

// lanesOf returns all ones in those lanes of word i that are in where.
func (p *packing) lanesOf(where []uint64, i int) uint64 {
	lane := uint(i) * p.perWord
	return p.spread[uint8(where[lane/Group]>>(lane%Group))]
}

func (p *packing) addIf(to, x, y, where []uint64) {
	xi, yi := wrap(x), wrap(y)
	for i := range to {
		to[i] = x[i&xi] + y[i&yi]&p.lanesOf(where, i)
	}
}

func (p *packing) subtractIf(to, x, y, where []uint64) {
	xi, yi, tops, top := wrap(x), wrap(y), p.tops, p.top
	for i := range to {
		to[i] = excess(x[i&xi], y[i&yi]&p.lanesOf(where, i), tops, top)
	}
}

func (p *packing) replaceIf(to, x, y, where []uint64) {
	xi, yi := wrap(x), wrap(y)
	for i := range to {
		to[i] = x[i&xi] ^ (x[i&xi]^y[i&yi])&p.lanesOf(where, i)
	}
}

func (p *packing) atLeast(to, x, y []uint64) (set, unset uint64) { return p.compare(atLeast, to, x, y) }
func (p *packing) below(to, x, y []uint64) (set, unset uint64)   { return p.compare(below, to, x, y) }
func (p *packing) equal(to, x, y []uint64) (set, unset uint64)   { return p.compare(equal, to, x, y) }

func (p *packing) compare(op comparison, to, x, y []uint64) (set, unset uint64) {
	xi, yi, i := wrap(x), wrap(y), 0
	for group := range to {
		var mask uint64
		for range p.top + 1 {
			found := reaches(x[i&xi], y[i&yi], p.tops)
			if op == equal {
				found = same(x[i&xi], y[i&yi], p.tops)
			}
			newest := (found >> (p.top & 63) * p.gather) &^ (^uint64(0) >> (p.perWord & 63))
			mask = mask>>(p.perWord&63) | newest
			i++
		}
		if op == below {
			mask = ^mask
		}
		to[group], set, unset = mask, set|mask, unset|^mask
	}
	return set, unset
}

func (p *packing) scale(to, x []uint64, k uint64) {
	for i, word := range x {
		to[i] = word * k
	}
}

func (p *packing) span(x []uint64) (lo, hi int) {
	least, most := x[0], x[0]
	for _, word := range x {
		least -= excess(least, word, p.tops, p.top)
		most += excess(word, most, p.tops, p.top)
	}
	lo = largest
	for lane := range int(p.perWord) {
		lo, hi = min(lo, p.width.get([]uint64{least}, lane)), max(hi, p.width.get([]uint64{most}, lane))
	}
	return lo, hi
}

func (p *packing) compress(to, x, where []uint64, at uint64) {
	for group, mask := range where {
		for ; mask != 0; mask &= mask - 1 {
			p.width.set(to, int(at), p.width.get(x, group*Group+bits.TrailingZeros64(mask)))
			at++
		}
	}
}

func (p *packing) expandIf(to, x, y, where []uint64) {
	xWrap, at := wrap(x), 0
	for i := range to {
		to[i] = x[i&xWrap]
	}
	for group, mask := range where {
		for ; mask != 0; mask &= mask - 1 {
			p.width.set(to, group*Group+bits.TrailingZeros64(mask), p.width.get(y, at))
			at++
		}
	}
}
