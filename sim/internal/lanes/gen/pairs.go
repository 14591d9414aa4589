package main

import (
	"encoding/binary"

	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These kernels take two D6s from each byte, as lanes.pairOf does. A die is a
// third (0 to 2) and a half (0 or 1); both thirds come from the sum of the byte's
// two low octal digits, and the halves are its top two bits.
const (
	lowDigits    = 0o77
	unfairDigits = 0o07
	bothThirds   = 9
)

func (s *instructionSet) pairs() {
	for n := 1; n <= maxScores; n++ {
		s.roll(addingPairs, n)
	}
}

// byteTable returns read-only bytes.
func byteTable(name string, size int, entry func(i int) int) op.Mem {
	bytes, words := make([]byte, size), make([]uint64, size/8)
	for i := range bytes {
		bytes[i] = byte(entry(i))
	}
	for i := range words {
		words[i] = binary.LittleEndian.Uint64(bytes[8*i:])
	}
	return data(name, words...)
}

// permutedPairs scores both dice by one lookup in a table of 64. Its index has
// the halves in bits 4 and 5, above a code for the thirds that is 0 if unfair.
func (p *pool) permutedPairs(states [][4]reg.VecVirtual, dice op.Mem) func() {
	codes := p.load(byteTable("pairCodes", step, func(digits int) int {
		if digits == unfairDigits {
			return 0
		}
		return (digits%8+digits/8)%bothThirds + 1
	}))
	thirds := func(index int) int { return (index%16 + bothThirds - 1) % bothThirds }
	firsts := byteTable("pairFirsts", step, func(index int) int { return thirds(index)%3 + 3*(index>>4&1) })
	seconds := byteTable("pairSeconds", step, func(index int) int { return thirds(index)/3 + 3*(index>>5) })
	score := func(i int, die op.Op) reg.VecVirtual {
		v := p.table16(p.throw.Offset(facesAt + 16*i))
		asm.VPSHUFB(die, v, v)
		return v
	}
	one, halves := p.constant(bytes8, 1), p.constant(bytes8, 0x30)
	tables, totals := make([]reg.VecVirtual, p.scores), make([]reg.VecVirtual, p.scores)
	for i := range tables {
		tables[i] = score(i, firsts)
		asm.VPADDB(score(i, seconds), tables[i], tables[i])
	}
	return func() {
		left, last, rolling := p.zero(), p.zero(), asm.K()
		asm.VPAVGB(dice, left, left) // pairs, rounded up
		for i := range totals {
			totals[i] = p.zero()
		}
		asm.JMP(op.LabelRef("test"))

		asm.Label("draw")
		x, index, taking := p.stepMasked(states[0]), p.vector(), asm.K()
		asm.VPERMB(codes, x, index)
		asm.VPTESTMB(index, index, rolling, taking)
		// Counting down under the mask would make each step wait for the last.
		fair := p.vector()
		asm.VPMINUB(one, index, fair)
		asm.VPSUBUSB(fair, left, left)
		asm.VPSRLW(op.U8(2), x, x)
		asm.VPTERNLOGQ(aOrBAndC, halves, x, index)
		asm.VMOVDQU8(index, taking, last)
		for i, total := range totals {
			both := p.vector()
			asm.VPERMB(tables[i], index, both)
			asm.VPADDB(both, total, taking, total)
		}

		asm.Label("test")
		asm.VPTESTMB(left, left, rolling)
		asm.KORTESTQ(rolling, rolling)
		asm.JNZ(op.LabelRef("draw"))

		// A lane with an odd number of dice gives back the second of its last pair.
		odd := asm.K()
		asm.VPTESTMB(dice, one, odd)
		asm.VPERMB(seconds, last, last)
		for i, total := range totals {
			asm.VPSUBB(score(i, last), total, odd, total)
			move(total, p.totals[i])
		}
	}
}

// shuffledPairs scores each die by a lookup in a table of 16. Its index has the
// half in bit 3, above the third.
func (p *pool) shuffledPairs(states [][4]reg.VecVirtual, dice op.Mem) func() {
	const constants = 7
	spill := p.spiller(constants + p.scores)
	number := func(n uint32) op.Mem { return spill(p.constant(bytes8, n)) }
	zero, two, digit, halfBit, digits := number(0), number(2), number(0o7), number(8), number(lowDigits)
	firstThird := spill(p.table16(byteTable("firstThirds", 16, func(sum int) int { return sum % 3 })))
	secondThird := spill(p.table16(byteTable("secondThirds", 16, func(sum int) int { return sum % bothThirds / 3 })))
	faceAt := p.table16(byteTable("facesByHalf", 16, func(index int) int { return index%8 + 3*(index/8) }))
	tables := make([]op.Mem, p.scores)
	for i := range tables {
		table := p.table16(p.throw.Offset(facesAt + 16*i))
		asm.VPSHUFB(faceAt, table, table)
		tables[i] = spill(table)
	}
	lookUp := func(table op.Mem, index reg.VecVirtual) reg.VecVirtual {
		v := p.load(table)
		asm.VPSHUFB(index, v, v)
		return v
	}
	rollHalf := func(state [4]reg.VecVirtual, left reg.VecVirtual, at int) {
		x, shifted, sum, spare := p.stepHalf(state), p.vector(), p.vector(), p.vector()
		asm.VPSRLW(op.U8(3), x, shifted)
		asm.VPAND(digit, x, sum)
		asm.VPAND(digit, shifted, spare)
		asm.VPADDB(spare, sum, sum)
		first, second := lookUp(firstThird, sum), lookUp(secondThird, sum)
		asm.VPAND(halfBit, shifted, shifted)
		asm.VPOR(shifted, first, first)
		asm.VPSRLW(op.U8(4), x, shifted)
		asm.VPAND(halfBit, shifted, shifted)
		asm.VPOR(shifted, second, second)

		taken, idle := p.vector(), p.vector()
		asm.VPAND(digits, x, x)
		asm.VPCMPEQB(digit, x, x) // which is unfairDigits too
		asm.VPMINUB(two, left, taken)
		asm.VPANDN(taken, x, taken)
		asm.VPSUBB(taken, left, left)
		asm.VPCMPEQB(zero, taken, idle)
		asm.VPOR(idle, first, first) // VPSHUFB gives 0 for an index with its top bit set
		asm.VPSUBB(two, taken, idle)
		asm.VPOR(idle, second, second)
		for i, total := range p.totals {
			score := lookUp(tables[i], first)
			asm.VPADDB(lookUp(tables[i], second), score, score)
			asm.VPADDB(total.Offset(at), score, score)
			move(score, total.Offset(at))
		}
	}
	return func() {
		p.inHalves(dice, func(left [2]reg.VecVirtual) {
			for half := range left {
				rollHalf(states[half], left[half], half*p.bytes)
			}
		})
	}
}
