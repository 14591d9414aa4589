package solve

import "sync/atomic"

// A Commons bounds the memory of fights that are solved side by side, as a
// sweep's are. They draw on its bytes; one that finds them gone waits its turn
// to use its own budget in full. That never changes an answer.
type Commons struct {
	free atomic.Int64
	turn chan struct{}
}

// NewCommons returns a commons of so many bytes.
func NewCommons(bytes int64) *Commons {
	c := &Commons{turn: make(chan struct{}, 1)}
	c.free.Store(bytes)
	return c
}

// A stake is what one budget has of a commons.
type stake struct {
	commons *Commons // may be nil
	drawn   int64
	hasTurn bool
}

// Join has the budget draw on a commons until leave is called.
func (b *Budget) Join(commons *Commons) (leave func()) {
	b.stake = stake{commons: commons}
	return func() {
		commons.free.Add(b.stake.drawn)
		if b.stake.hasTurn {
			<-commons.turn
		}
		b.stake = stake{}
	}
}

// draw returns once the budget may have so many more bytes in use.
func (b *Budget) draw(bytes int) {
	const step = 1 << 18
	s := &b.stake
	short := b.held + b.kept + int64(bytes) - s.drawn
	if short <= 0 || s.commons == nil || s.hasTurn {
		return
	}
	if s.commons.free.Add(-short-step) >= 0 {
		s.drawn += short + step
		return
	}
	s.commons.free.Add(short + step)
	select {
	case s.commons.turn <- struct{}{}:
		s.commons.free.Add(s.drawn)
		s.drawn, s.hasTurn = 0, true
	case <-b.ctx.Done():
		panic(stop{b.ctx.Err()})
	}
}
