package trial

import (
	"sync"
	"sync/atomic"
)

// mostEarly bounds the memory of blocks that wait for an earlier, slower one.
const mostEarly = 64

// A ledger takes finished blocks in any order and enters them in their own, so
// that a run which is stopped has counted an unbroken prefix.
type ledger struct {
	after  []int
	enter  func(total, block *tally) (more bool)
	closed atomic.Bool

	lock  sync.Mutex
	turn  sync.Cond
	next  int64
	early map[int64]*tally
	spare []*tally
	total *tally
}

func newLedger(first int64, after []int, enter func(total, block *tally) bool) *ledger {
	l := &ledger{after: after, enter: enter, next: first, early: map[int64]*tally{}, total: newTally(after)}
	l.turn.L = &l.lock
	return l
}

// hand takes a block's tally and returns an empty one.
func (l *ledger) hand(block int64, t *tally) *tally {
	l.lock.Lock()
	defer l.lock.Unlock()
	for block >= l.next+mostEarly && !l.closed.Load() {
		l.turn.Wait()
	}
	l.early[block] = t
	for t = l.early[l.next]; t != nil && !l.closed.Load(); t = l.early[l.next] {
		delete(l.early, l.next)
		l.next++
		if !l.enter(l.total, t) {
			l.closed.Store(true)
		}
		l.spare = append(l.spare, t)
		l.turn.Broadcast()
	}
	if len(l.spare) == 0 {
		return newTally(l.after)
	}
	t, l.spare = l.spare[len(l.spare)-1], l.spare[:len(l.spare)-1]
	return t
}

// close stops the workers.
func (l *ledger) close() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.closed.Store(true)
	l.turn.Broadcast()
}
