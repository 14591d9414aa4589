package main

import (
	asm "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (s *instructionSet) beginExpand(l laneWidth) (to, x, where cursor, y op.Mem) {
	s.beginAt(l, "expandIf", "combineIf[expandIf]", "(to, x, y, where []uint64)")
	return walk("to", step), walkOperand("x"), walk("where", l.maskBytes()), walk("y", 0).Mem
}

func (s *instructionSet) expand(l laneWidth) {
	to, x, where, y := s.beginExpand(l)
	loop(length("to"), step/8, func() {
		k, v, taken := asm.K(), s.load(x.Mem), asm.GP64()
		l.moveMask(where.Mem, k)
		l.unpack(s.load(y), k, v)
		move(v, to.Mem)
		asm.KMOVQ(k, taken)
		asm.POPCNTQ(taken, taken)
		advance(l, y, taken)
	}, to, x, where)
	end()
}

// expandByTable fills eight lanes at a time, by a shuffle for each mask byte.
func (s *instructionSet) expandByTable(l laneWidth) {
	to, x, where, y := s.beginExpand(l)
	orders, carry := asm.GP64(), asm.VMOVQ
	asm.LEAQ(unpackingOrders(), orders)
	var bothBytes reg.VecVirtual
	if l.bits == 16 {
		bothBytes, carry = s.constant(words16, 0x0100), asm.VMOVDQU
	}
	loop(length("to"), step/8, func() {
		for i := range l.maskBytes() {
			taken, order, v, old := asm.GP64(), asm.XMM(), asm.XMM(), asm.XMM()
			asm.MOVBLZX(where.Offset(i), taken.As32())
			asm.VMOVQ(op.Mem{Base: orders}.Idx(taken, 8), order)
			if l.bits == 16 {
				asm.VPADDUSB(order, order, order)
				asm.VPUNPCKLBW(order, order, order)
				asm.VPOR(bothBytes.AsX(), order, order)
			}
			carry(y, v)
			carry(x.Offset(i*l.bits), old)
			asm.VPSHUFB(order, v, v)
			asm.VPBLENDVB(order, old, v, v)
			carry(v, to.Offset(i*l.bits))
			asm.POPCNTQ(taken, taken)
			advance(l, y, taken)
		}
	}, to, x, where)
	end()
}

// unpackingOrders gives, for each mask byte, the rank of each set bit, and a
// byte with its top bit set for each clear one.
func unpackingOrders() op.Mem {
	var orders [256]uint64
	for mask := range orders {
		rank := uint64(0)
		for bit := range 8 {
			if mask>>bit&1 == 1 {
				orders[mask] |= rank << (8 * bit)
				rank++
			} else {
				orders[mask] |= 0x80 << (8 * bit)
			}
		}
	}
	return data("unpackingOrders", orders[:]...)
}
