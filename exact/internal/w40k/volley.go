package w40k

import (
	"slices"

	"fightsim/scenarios/w40k"
)

// A volley is the pools of one activation that still have models to fire them.
type volley []firing

// A firing is a pool and the conditions that hold when the activation starts.
type firing struct {
	*pool
	conditions conditions
}

func (f firing) counts() *sheet { return f.tally(f.conditions).counts }

// newPools sets a side's weapons against the target.
func newPools(weapons []*weapon, target *unit) []*pool {
	pools := make([]*pool, len(weapons))
	for i, w := range weapons {
		pools[i] = newPool(w, target)
	}
	// Late wounds need no count of their own if they are the same blow as all
	// those that they would wait for.
	allAlike := !slices.ContainsFunc(pools, func(p *pool) bool { return !p.dealsOnly(pools[0].bands[0].blow) })
	for _, p := range pools {
		if allAlike || p.edition != w40k.Tenth && p.dealsOnly(p.bands[0].blow) {
			p.late = nil
		}
	}
	return pools
}

// fire returns the target after the volley.
func (v volley) fire(target *unit, start *sheet) *sheet {
	now := start.clone()
	for i, f := range v {
		before := now
		switch {
		case f.edition == w40k.Eleventh:
			now = f.resolveAfresh(target, before)
		case f.edition == w40k.Tenth && f.late != nil:
			defer before.free()
			return v[i:].fireAndWait(before)
		default:
			now = f.resolve(before, f.conditions, anyCharacter)
		}
		before.free()
	}
	return now
}

// resolveAfresh resolves a pool of 11th edition, which reads the target's
// Toughness and takes its aim when the pool starts.
func (f firing) resolveAfresh(target *unit, start *sheet) *sheet {
	type reading struct{ toughness, aim int }
	after, parts := start.blank(), newSorter[reading](f.budget)
	for state, row := range start.rows() {
		switch s := target.at(state); {
		case s.models == 0:
			after.addAt(state, row[0])
		case f.bands[0].precise:
			parts.add(reading{s.toughness, s.character.model}, state, row[0])
		default:
			parts.add(reading{toughness: s.toughness}, state, row[0])
		}
	}
	for read, part := range parts.drain() {
		f.conditions.toughness = read.toughness
		resolved := f.resolve(part, f.conditions, read.aim)
		after.add(resolved, 1)
		resolved.free()
	}
	return after
}

// fireAndWait fires a volley of 10th edition whose devastating wounds wait for
// its end. It takes the cheaper of two ways to the same answer.
func (v volley) fireAndWait(start *sheet) *sheet {
	if slices.ContainsFunc(v[1:], func(f firing) bool { return f.late != nil }) {
		middles := v.ordinaryGraph(start)
		defer middles.free()
		if v.guessingPays(middles) {
			return v.fireByGuessing(start, middles)
		}
	}
	return v.fireByQueueing(start)
}

// guessingPays weighs rough estimates of the work of the two ways.
func (v volley) guessingPays(middles *graph) bool {
	const mostCachedCells = 1 << 21 // a sheet larger than this is slow, and may not fit
	states, queues := float64(len(middles.states)), 1.0
	var queueing, guessing float64
	for i, f := range v {
		wounds, late, reached := float64(f.counts().last()+1), float64(f.counts().width), float64(middles.stages[i].reached)
		queueing += queues * wounds * (4 + late/2)
		guessing += (wounds + late) * (50 + reached*reached/2)
		queues *= late
	}
	queueing += 10 * queues
	if queues*states > mostCachedCells {
		queueing *= 10
	}
	return guessing < queueing
}
