package w40k

import (
	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A scorer takes a pool's attacks through their rolls to hit and to wound, one
// attack at a time. The dice are alike, so spending the single rerolls on the
// first failures that come is the same as choosing among them afterwards.
//
// Its stacks have a sheet for each number of single rerolls spent, whose rows
// are the wounds so far.
type scorer struct {
	*pool
	hit, wound thrower
	sustained  solve.PMF
	// lethalRows is how far a Lethal Hit moves a count. It is 1, unless such hits
	// must be told from rolled wounds: then it is more than those can number.
	lethalRows        int
	extra, spare, sum stack // scratch space for one attack
}

// A thrower throws one kind of die.
type thrower struct {
	singles int // the single rerolls that the pool has for it
	stride  int // how far spending one moves in a stack
	// The odds of the die when it spends no reroll, spends one, or has none left.
	kept, rerolled, final odds
}

func newThrower(d die, singles, stride int) thrower {
	kept, open := d.settled()
	if open == 0 {
		singles = 0
	}
	return thrower{singles, stride, kept, odds{}.plus(d.fresh(), open), d.final()}
}

// throw adds from to into after one more die, counting each way that it can
// end by its weight and moving the count on by some rows.
func (t *thrower) throw(into, from stack, weights odds, rows int) {
	for i, s := range from {
		if i/t.stride%(t.singles+1) == t.singles {
			into[i].addShifted(s, rows, t.final.weighted(weights))
			continue
		}
		into[i].addShifted(s, rows, t.kept.weighted(weights))
		into[i+t.stride].addShifted(s, rows, t.rerolled.weighted(weights))
	}
}

func newScorer(p *pool, hit, wound die, mostAttacks int) *scorer {
	p.budget.Expect(100*float64(mostAttacks), 0)
	s := &scorer{pool: p, sustained: roll(p.budget, p.rule(w40k.SustainedHits).X), lethalRows: 1}
	mostHits := mostAttacks * (1 + s.sustained.Max())
	s.hit = newThrower(hit, min(p.SingleHitRerolls, mostAttacks), 1)
	s.wound = newThrower(wound, min(p.SingleWoundRerolls, mostHits), s.hit.singles+1)
	if p.late != nil {
		s.lethalRows = mostHits + 1
	}
	s.extra, s.spare, s.sum = s.newStack(), s.newStack(), s.newStack()
	return s
}

func (s *scorer) newStack() stack {
	return newStack(s.budget, (s.hit.singles+1)*(s.wound.singles+1), 1)
}

// score returns the counts of a tally, multiplied by weight: its unsorted
// counts if the pool has late wounds.
func (s *scorer) score(attacks solve.PMF, weight float64) *sheet {
	total, now, next := newSheet(s.budget, 1), s.newStack(), s.newStack()
	now[0].addAt(0, weight)
	for made := 0; made <= attacks.Max(); made++ {
		if made > 0 {
			s.attack(next, now)
			now, next = next, now
		}
		if made >= attacks.Min {
			for _, counts := range now {
				total.add(counts, attacks.Chances[made-attacks.Min])
			}
		}
	}
	for _, used := range []stack{now, next, s.extra, s.spare, s.sum} {
		used.free()
	}
	s.budget.Release(s.sustained.Bytes())
	if s.late == nil {
		return total
	}
	return s.folded(total)
}

// attack sets into to the counts after one more attack.
func (s *scorer) attack(into, from stack) {
	s.budget.Spend(60 * len(from))
	into.reset()
	s.hit.throw(into, from, odds{fail: 1}, 0)

	// A critical hit's extra hits are rolled first, and then the hit itself.
	s.extra.reset()
	s.hit.throw(s.extra, from, odds{critical: 1}, 0)
	critical := s.sustain()

	hits := s.spare
	hits.reset()
	s.hit.throw(hits, from, odds{pass: 1}, 0)
	lethal := s.has(w40k.LethalHits)
	for i, counts := range critical {
		if lethal {
			into[i].add(counts, 1-s.threat.pass)
			into[i].addShifted(counts, s.lethalRows, s.threat.pass)
		} else {
			hits[i].add(counts, 1)
		}
	}
	s.rollToWound(into, hits)
	for _, counts := range into {
		counts.trim()
	}
}

// sustain returns s.extra after the rolls of Sustained Hits' extra hits.
func (s *scorer) sustain() stack {
	s.sum.reset()
	for hits := 0; hits <= s.sustained.Max(); hits++ {
		if hits > 0 {
			s.spare.reset()
			s.rollToWound(s.spare, s.extra)
			s.extra, s.spare = s.spare, s.extra
		}
		if hits >= s.sustained.Min {
			for i, counts := range s.extra {
				s.sum[i].add(counts, s.sustained.Chances[hits-s.sustained.Min])
			}
		}
	}
	return s.sum
}

func (s *scorer) rollToWound(into, from stack) {
	s.budget.Spend(30 * len(from))
	s.wound.throw(into, from, odds{1, 1 - s.threat.pass, 1 - s.threat.critical}, 0)
	s.wound.throw(into, from, s.threat, 1)
}

// folded cuts one long column of counts into rows by their Lethal Hits.
func (s *scorer) folded(column *sheet) *sheet {
	counts := newSheet(s.budget, s.lethalRows)
	counts.span(0, column.last()/s.lethalRows)
	copy(counts.cells[column.first:], column.cells)
	column.free()
	return counts
}
