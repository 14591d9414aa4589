package trial

import (
	"sync/atomic"

	"fightsim/sim/internal/lanes"
)

// These fix which dice each trial gets: changing one needs a new sim.Version.
const (
	mostPerBlock = 1 << 16
	// A smaller batch would fit the nearest cache, but pay for more calls a lane.
	mostPerBatch = 1 << 14
	// blockWork keeps a block to a fraction of a second.
	blockWork = 1 << 30
	// blockState keeps the Vars of a block to some tens of megabytes.
	blockState = 1 << 24
	// typicalRounds stands in for a higher limit, which few fights reach.
	typicalRounds = 100
	// With a limit of longRounds a few trials may run on and on. A block that is
	// longFactor times as large has enough of them to repay each round's calls.
	longRounds, longFactor = 1000, 4
)

// blockSize returns the trials in each block, which the scenario alone decides.
func (p *Plan) blockSize() int {
	probe := lanes.NewBatch(nil, lanes.Group, nil)
	p.Begin(probe)
	work := p.Work * float64(min(p.Outline.Rounds, typicalRounds))
	size := mostPerBlock
	if p.Outline.Rounds >= longRounds {
		size, work = size*longFactor, work/longFactor
	}
	for size > lanes.Group && (float64(size)*work > blockWork || size*probe.Vars() > blockState) {
		size /= 2
	}
	return size
}

func (j *Job) batchSize() int { return min(j.blockSize, mostPerBatch) }

// An audience follows the trials of a block without changing them.
type audience interface {
	// tags returns a number to carry with each of a batchful of trials, the
	// first of which has the given place in the block.
	tags(first int) lanes.Vec
	beforeRound(live lanes.Mask)
	afterRound(round int, ended, goingOn lanes.Mask)
}

// A player plays blocks, one after another, on one goroutine.
type player struct {
	*Job
	batch   *lanes.Batch
	fight   Fight
	tag     *lanes.Var
	queues  [2]lanes.Queue
	outcome Outcome
	values  []lanes.Vec
}

func (j *Job) newPlayer(stop *atomic.Bool) *player {
	batch := lanes.NewBatch(j.kernel, j.batchSize(), stop)
	return &player{Job: j, batch: batch, fight: j.plan.Begin(batch), tag: batch.Var(0)}
}

// play plays a block, of which only the first wanted trials are of interest.
//
// The whole block takes each round together, a batchful at a time, and closes
// ranks before the next. So the long fights of many batches end up sharing one.
func (p *player) play(block int64, wanted int, to audience) {
	streams := blockStreams(p.seed, block)
	p.batch.Seed(&streams)
	played := p.blockSize
	if p.plan.Outline.Rounds == 1 {
		played = wanted // no later round's dice depend on the rest
	}
	waiting, next := &p.queues[0], &p.queues[1]
	for first := 0; first < played; first += p.batchSize() {
		mark := p.batch.Mark()
		p.batch.Start()
		p.tag.Set(to.tags(first))
		p.playRound(1, lanes.All, to, waiting)
		p.batch.Release(mark)
	}
	for round := 2; waiting.Len() > 0; round++ {
		p.batch.Regroup(waiting)
		for i := range waiting.Len() {
			mark := p.batch.Mark()
			p.playRound(round, p.batch.Resume(waiting, i), to, next)
			p.batch.Release(mark)
		}
		waiting.Clear()
		waiting, next = next, waiting
	}
}

func (p *player) playRound(round int, live lanes.Mask, to audience, next *lanes.Queue) {
	to.beforeRound(live)
	if w := p.batch.Watcher(); w != nil && p.plan.hasSides() {
		w.Say(0, "Round %d", round)
	}
	mark := p.batch.Mark()
	over := p.fight.Round(round, live)
	if round == p.plan.Outline.Rounds {
		over = lanes.All
	}
	p.batch.Release(mark, over)
	goingOn := live.Unless(over)
	to.afterRound(round, live.And(over), goingOn)
	if goingOn.Any() {
		p.batch.Park(next, goingOn)
	}
}

// read returns the measures after a round, in the order of Job.measures.
func (p *player) read(round int) []lanes.Vec {
	p.outcome.empty()
	p.fight.Read(&p.outcome)
	p.values = p.outcome.appendTo(p.values[:0], p.plan.hasSides(), round)
	return p.values
}
