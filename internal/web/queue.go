package web

import (
	"context"
	"errors"
	"time"
)

// limits bound what the server takes on.
type limits struct {
	requests    int // being read, waiting or at work
	quick, slow int // at work in each lane
	// A job starts in the quick lane, and may stay there for quickTime.
	quickTime, workTime, waitTime time.Duration
}

func usualLimits() limits {
	return limits{
		requests: 64, quick: 8, slow: 2,
		quickTime: 250 * time.Millisecond, workTime: 20 * time.Second, waitTime: 40 * time.Second,
	}
}

var (
	errBusy     = errors.New("the server is busy")
	errTooLong  = errors.New("the work takes too long")
	errOutstays = errors.New("the job has outstayed the quick lane")
)

// A queue has two lanes, so that long jobs cannot hold up short ones.
type queue struct {
	limits
	admitted, quickLane, slowLane places
}

func newQueue(l limits) *queue {
	return &queue{l, make(places, l.requests), make(places, l.quick), make(places, l.slow)}
}

// places has room for as many jobs as its capacity.
type places chan struct{}

func (p places) tryEnter() bool {
	select {
	case p <- struct{}{}:
		return true
	default:
		return false
	}
}

func (p places) enter(ctx context.Context) error {
	select {
	case p <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (p places) leave() { <-p }

// do runs a job, perhaps twice: one that outstays the quick lane while the slow
// lane is full is stopped, and starts again when there is room.
func (q *queue) do(ctx context.Context, job func(context.Context) error) error {
	waiting, stop := context.WithTimeoutCause(ctx, q.waitTime, errBusy)
	defer stop()
	if err := q.quickLane.enter(waiting); err != nil {
		return err
	}
	if err := q.doQuickly(ctx, job); !errors.Is(err, errOutstays) {
		return err
	}
	if err := q.slowLane.enter(waiting); err != nil {
		return err
	}
	defer q.slowLane.leave()
	return q.work(ctx, job)
}

// doQuickly starts with a place in the quick lane, and ends with none in either.
func (q *queue) doQuickly(ctx context.Context, job func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	lane := make(chan places, 1)
	timer := time.AfterFunc(q.quickTime, func() {
		if q.slowLane.tryEnter() {
			q.quickLane.leave()
			lane <- q.slowLane
		} else {
			cancel(errOutstays)
			lane <- q.quickLane
		}
	})
	defer func() {
		if timer.Stop() {
			lane <- q.quickLane
		}
		(<-lane).leave()
	}()
	return q.work(ctx, job)
}

// work returns why the job was stopped, if it was.
func (q *queue) work(ctx context.Context, job func(context.Context) error) error {
	ctx, stop := context.WithTimeoutCause(ctx, q.workTime, errTooLong)
	defer stop()
	err := job(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
