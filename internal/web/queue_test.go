package web

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// timed gives the queue a job that takes so long, and says how it ended and when.
func timed(ctx context.Context, q *queue, takes time.Duration) (starts int, after time.Duration, err error) {
	begun := time.Now()
	err = q.do(ctx, func(ctx context.Context) error {
		starts++
		select {
		case <-time.After(takes):
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	})
	return starts, time.Since(begun), err
}

func TestAJobsWayThroughTheLanes(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		name         string
		ahead        int // jobs of 9 s that came just before
		takes, after time.Duration
		starts       int
		err          error
	}{
		{"a long job moves lanes without a new start", 0, 5 * s, 5 * s, 1, nil},
		{"a short job passes a long one", 1, s / 2, s / 2, 1, nil},
		{"a long job starts again when there is room", 1, 5 * s, 12 * s, 2, nil},
		{"a job is stopped at the limit", 0, 11 * s, 10 * s, 1, errTooLong},
		{"waiting has a limit", 2, 5 * s, 12 * s, 1, errBusy},
	} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue(limits{quick: 1, slow: 1, quickTime: s, workTime: 10 * s, waitTime: 12 * s})
			for range c.ahead {
				go func() { _, _, _ = timed(t.Context(), q, 9*s) }() // only there to be in the way
				time.Sleep(2 * s)
			}
			if starts, after, err := timed(t.Context(), q, c.takes); starts != c.starts || after != c.after || !errors.Is(err, c.err) {
				t.Errorf("%s: %d starts, and %v after %v", c.name, starts, err, after)
			}
			time.Sleep(time.Minute)
			if len(q.quickLane)+len(q.slowLane) > 0 {
				t.Errorf("%s: a place was not given back", c.name)
			}
		})
	}
}
