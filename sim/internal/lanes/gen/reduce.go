package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (s *instructionSet) span(l laneWidth) {
	s.beginAt(l, "span", "span", "(x []uint64) (lo, hi int)")
	x := walk("x", step)
	least, most := s.load(x.Mem), s.load(x.Mem)
	loop(length("x"), step/8, func() {
		low, high := s.load(x.Mem), s.vector()
		l.larger(x.Offset(s.bytes), low, high)
		l.smaller(x.Offset(s.bytes), low, low)
		l.smaller(low, least, least)
		l.larger(high, most, most)
	}, x)
	asm.Store(smallestLane(l, least), asm.Return("lo"))
	// The largest lane is the complement of the smallest complement.
	asm.VPXOR(s.constant(bytes8, 0xff), most, most)
	hi := smallestLane(l, most)
	asm.XORQ(op.U32(1<<l.bits-1), hi)
	asm.Store(hi, asm.Return("hi"))
	end()
}

func smallestLane(l laneWidth, v reg.VecVirtual) reg.GPVirtual {
	half, lane := asm.XMM(), asm.GP64()
	asm.VEXTRACTI128(op.U8(1), v, half)
	l.smaller(v.AsX(), half, half)
	if l.bits == 8 {
		odd := asm.XMM()
		asm.VPSRLW(op.U8(8), half, odd)
		asm.VPMINUB(odd, half, half)
	}
	asm.VPHMINPOSUW(half, half)
	asm.VPEXTRW(op.U8(0), half, lane.As32())
	return lane
}

// census counts the lanes of where that hold first and each of the next three.
func (s *instructionSet) census() {
	s.begin("census", "census", "(counts *[4]uint64, x, where []uint64, first uint64)")
	x, where, first := walk("x", step), walk("where", 8), parameter("first")
	var values [4]reg.VecVirtual
	var counts [4]reg.GPVirtual
	for i := range values {
		values[i], counts[i] = s.broadcast(bytes8, first), asm.GP64()
		asm.XORL(counts[i].As32(), counts[i].As32())
		asm.INCQ(first)
	}
	loop(length("where"), 1, func() {
		var parts []reg.VecVirtual
		for _, at := range s.parts() {
			parts = append(parts, s.load(x.Offset(at)))
		}
		for i, value := range values {
			bits := asm.GP64()
			if s.masked() {
				k := asm.K()
				asm.VPCMPEQB(value, parts[0], k)
				asm.KMOVQ(k, bits)
			} else {
				low, high := s.vector(), s.vector()
				asm.VPCMPEQB(value, parts[0], low)
				asm.VPCMPEQB(value, parts[1], high)
				gatherBits(bytes8, low, high, bits)
			}
			asm.ANDQ(where.Mem, bits)
			asm.POPCNTQ(bits, bits)
			asm.ADDQ(bits, counts[i])
		}
	}, x, where)
	to := op.Mem{Base: parameter("counts")}
	for i, count := range counts {
		asm.MOVQ(count, to.Offset(8*i))
	}
	end()
}
