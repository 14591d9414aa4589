package study

import (
	"context"
	"sync"
)

// inOrder does work for each index from from up to to, on several goroutines, and
// hands the results to use in order. Work runs only a little ahead of use, so
// memory does not grow with the indexes. It stops at use's first error; if ctx
// ends, what was begun is still used.
func inOrder[T any](
	ctx context.Context, from, to, workers int,
	work func(ctx context.Context, index int) (T, error),
	use func(result T, err error) error,
) error {
	type job struct {
		index  int
		result T
		err    error
		done   chan struct{}
	}
	const ahead = 32 // for each worker, so that one slow point stalls few others
	workers = max(1, min(workers, to-from))
	waiting, begun := make(chan *job, ahead*workers), make(chan *job, ahead*workers)

	var running sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	defer running.Wait()
	defer close(waiting)
	defer stop()
	for range workers {
		running.Go(func() {
			for j := range waiting {
				if j.err = ctx.Err(); j.err == nil {
					j.result, j.err = work(ctx, j.index)
				}
				close(j.done)
			}
		})
	}
	for next := from; next < to || len(begun) > 0; {
		for ; next < to && len(begun) < cap(begun); next++ {
			j := &job{index: next, done: make(chan struct{})}
			begun <- j
			waiting <- j
		}
		j := <-begun
		<-j.done
		if err := use(j.result, j.err); err != nil {
			return err
		}
	}
	return nil
}
