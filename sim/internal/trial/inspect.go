package trial

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"fightsim/sim/internal/lanes"
)

// An inspector is an audience that knows each trial by its place in the block.
type inspector struct {
	*player
	watcher *lanes.Watcher // may be nil
	watched int
	visit   func(place int, value func(measure int) int)
}

func (in *inspector) tags(first int) lanes.Vec {
	return in.batch.Each(func(lane int) int { return first + lane })
}

func (in *inspector) beforeRound(live lanes.Mask) {
	in.batch.Watch(nil, 0)
	for lane := range in.batch.Lanes(in.tag.Get().Equals(lanes.Of(in.watched)).And(live)) {
		in.batch.Watch(in.watcher, lane)
	}
}

func (in *inspector) afterRound(round int, ended, _ lanes.Mask) {
	if in.watcher != nil {
		ended = ended.And(in.tag.Get().Equals(lanes.Of(in.watched)))
	}
	if !ended.Any() {
		return
	}
	places, values := in.tag.Get(), in.read(round)
	for lane := range in.batch.Lanes(ended) {
		in.visit(places.Lane(lane), func(measure int) int { return values[measure].Lane(lane) + in.measures[measure].Offset })
	}
}

func (j *Job) inspect(ctx context.Context, block int64, wanted int, in *inspector) error {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	in.player = j.newPlayer(&stop)
	if err := guard(func() { in.play(block, wanted, in) }); err != nil {
		return err
	}
	return ctx.Err()
}

// Replay tells the story of one trial, counted from 1, and returns its measures.
func (j *Job) Replay(ctx context.Context, trial int64, tell func(depth int, text string)) (map[string]int, error) {
	block, place := (trial-1)/int64(j.blockSize), int((trial-1)%int64(j.blockSize))
	outcome := make(map[string]int, len(j.measures))
	err := j.inspect(ctx, block, place+1, &inspector{
		watcher: lanes.NewWatcher(tell), watched: place,
		visit: func(_ int, value func(int) int) {
			for i, m := range j.measures {
				outcome[m.Name] = value(i)
			}
		},
	})
	return outcome, err
}

// Find returns the first trial, counted from 1, whose measure has a wanted
// value, or 0 if there is none.
func (j *Job) Find(ctx context.Context, share Share, name string, wanted func(int) bool) (int64, error) {
	measure := slices.IndexFunc(j.measures, func(m Measure) bool { return m.Name == name })
	if measure < 0 {
		return 0, fmt.Errorf("this fight has no measure %q", name)
	}
	found := false
	share.Shard, share.Shards = 1, 1
	before, err := j.count(ctx, share, func(block *tally) bool {
		for _, s := range block.ended {
			s.sized(len(j.measures))[measure].each(func(value int, _ int64) {
				found = found || wanted(value+j.measures[measure].Offset)
			})
		}
		return found
	})
	if !found {
		return 0, err
	}
	first := j.blockSize
	err = j.inspect(ctx, before.trials/int64(j.blockSize), j.blockSize, &inspector{
		visit: func(place int, value func(int) int) {
			if place < first && wanted(value(measure)) {
				first = place
			}
		},
	})
	return before.trials + int64(first) + 1, err
}
