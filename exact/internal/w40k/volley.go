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
			after.span(state, state)
			after.cells[0] = row[0]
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
	queued, perCell := v.costs()
	if queued > perCell*fewestToGuess {
		middles := v.withoutLateWounds(start)
		defer middles.free()
		states := 0.0
		for range middles.rows() {
			states++
		}
		if queued > perCell*states*states/6 {
			return v.fireByGuessing(start, middles)
		}
	}
	return v.fireByQueueing(start)
}

// fewestToGuess is the number of cells below which guessing is not worth weighing.
const fewestToGuess = 4

// costs estimates the work for each state of the target: that of queueing, and
// that of guessing for each pair of a middle and an end.
func (v volley) costs() (queueing, guessing float64) {
	queues := 1.0
	for _, f := range v {
		counts := f.tally(f.conditions).counts
		wounds, late := float64(counts.last()+1), float64(counts.width)
		queueing += queues * wounds * (4 + late/2)
		guessing += 4 * (wounds + 2*late)
		queues *= late
	}
	return queueing + 4*queues, guessing
}

// withoutLateWounds returns the target after the ordinary wounds alone.
func (v volley) withoutLateWounds(start *sheet) *sheet {
	now := start.clone()
	for _, f := range v {
		byLate := f.dealOrdinary(now, f.tally(f.conditions).counts, anyCharacter)
		now.reset()
		for _, s := range byLate {
			now.add(s, 1)
		}
		byLate.free()
	}
	return now
}
