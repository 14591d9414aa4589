// Package lanes plays many trials at once, one in each lane of a vector.
//
// Rules are written as ordinary Go over [Vec] (a whole number for each lane)
// and [Mask] (a yes or no for each lane). Both are immutable values:
//
//	hits := b.Pool(shots, 6, &lanes.Faces{0, 0, 1, 1, 1, 2})
//	left = left.Minus(hits.Minus(armor))
//
// A Vec knows the range of its lanes. From that, each operation picks a lane
// width that cannot overflow, and does no work where the result is the same in
// every lane, so a rule that a fight does not use costs next to nothing.
//
// Which dice are drawn depends on the lanes' values alone: never on their
// width, on the kernel, or on who is watching.
package lanes

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// Group is the number of lanes that draw their dice together.
const Group = 64

// ErrStopped is what a Batch panics with once it is told to stop, so that rule
// code need not check. Whoever plays the batch recovers it.
var ErrStopped = errors.New("lanes: stopped")

// A Batch holds the lanes' storage and dice. It is for one goroutine.
type Batch struct {
	kernel   *Kernel
	stop     *atomic.Bool
	capacity int // groups
	groups   int // in use

	all  []*buffer
	free [widths]*buffer // the first of each list
	held []*buffer       // references that Release gives up
	vars []*Var

	streams Streams
	throw   throw
	watcher *Watcher

	constants [2][constantWords]uint64
	table     [256]uint8
	counts    [censusValues]uint64
	histogram []int32
	staging   []uint64
	gathered  []int
	everyLane []uint64
	asides    []aside
}

// A buffer is the storage behind one Vec or Mask.
type buffer struct {
	words  []uint64
	lo, hi int // no lane is outside these; for a Mask, lo is its count once known
	batch  *Batch
	next   *buffer // in the free list
	life   int     // rises on each reuse, to catch a value used after its Release
	asked  question
	refs   int32
	width  width
}

// NewBatch returns a batch of at most size lanes, a multiple of Group.
func NewBatch(kernel *Kernel, size int, stop *atomic.Bool) *Batch {
	return &Batch{kernel: kernel, stop: stop, capacity: size / Group, groups: size / Group}
}

// Size is the number of lanes in use.
func (b *Batch) Size() int { return b.groups * Group }

// A Mark is a point to which storage can be released.
type Mark int

// Mark notes the values that exist now, which a Release to it leaves alone.
func (b *Batch) Mark() Mark {
	b.stopIfTold()
	return Mark(len(b.held))
}

// Release ends the life of every Vec and Mask made or read from a Var since the
// mark, but for those in keep. A loop releases on each pass, to stay in the
// processor's cache and in bounded memory.
func (b *Batch) Release(mark Mark, keep ...Value) {
	b.stopIfTold()
	for _, value := range keep {
		if buf := storageOf(value); buf != nil {
			buf.refs++
		}
	}
	for _, buf := range b.held[mark:] {
		b.drop(buf)
	}
	b.held = b.held[:mark]
	for _, value := range keep {
		if buf := storageOf(value); buf != nil {
			b.held = append(b.held, buf)
		}
	}
}

// A Value is a Vec or a Mask.
type Value interface{ isValue() }

func (Vec) isValue()  {}
func (Mask) isValue() {}

// storageOf is a type switch, not a method, so that keep lists stay off the heap.
func storageOf(value Value) *buffer {
	switch v := value.(type) {
	case Vec:
		return v.buf.alive(v.n)
	case Mask:
		return v.buf.alive(v.n)
	}
	panic("lanes: only a Vec or a Mask can be kept")
}

func (buf *buffer) alive(life int) *buffer {
	if buf != nil && buf.life != life {
		panic("lanes: a value was used after its Release")
	}
	return buf
}

func (b *Batch) stopIfTold() {
	if b.stop.Load() {
		panic(ErrStopped)
	}
}

// fresh returns storage that lives until the next Release.
func (b *Batch) fresh(w width, lo, hi int) *buffer {
	buf := b.free[w]
	if buf == nil {
		buf = b.grow(w)
	}
	b.free[w] = buf.next
	buf.words = buf.words[:b.groups*w.bits()]
	buf.lo, buf.hi, buf.refs = lo, hi, 1
	b.held = append(b.held, buf)
	return buf
}

// retired holds the buffers of batches that are over. A sweep plays thousands of
// short runs, which would otherwise each clear and warm storage of their own.
var retired [widths]sync.Pool

func (b *Batch) grow(w width) *buffer {
	// One more cache line keeps buffers from all starting on the same cache set.
	const stagger = 8
	size := b.capacity*w.bits() + stagger
	buf, _ := retired[w].Get().(*buffer)
	if buf == nil || cap(buf.words) < size {
		buf = &buffer{words: slices.Grow([]uint64(nil), size), width: w}
	}
	buf.batch = b
	b.all = append(b.all, buf)
	return buf
}

// Retire leaves the batch's storage to later batches. Neither the batch nor any
// of its values may be used again.
func (b *Batch) Retire() {
	for _, buf := range b.all {
		*buf = buffer{words: buf.words, width: buf.width, life: buf.life + 1}
		retired[buf.width].Put(buf)
	}
	*b = Batch{}
}

func (b *Batch) drop(buf *buffer) {
	if buf.refs--; buf.refs == 0 {
		b.recycle(buf)
	}
}

func (b *Batch) recycle(buf *buffer) {
	buf.life++
	buf.next, b.free[buf.width] = b.free[buf.width], buf
	if buf.asked.answer.buf != nil {
		buf.forget()
	}
}

// discard gives back the storage that fresh returned last.
func (b *Batch) discard() {
	last := len(b.held) - 1
	b.drop(b.held[last])
	b.held = b.held[:last]
}
