package mesbg

import (
	"iter"
	"unsafe"
)

// A side is one side's living models, in order. Equal sides are one object, so
// that a fight's state is two pointers.
type side struct {
	runs  []run
	spent int // Might, with that of the dead

	engaged int
	front   model // the first engaged model, where Strikes fall
	frontAt int

	// What has been worked out from it so far.
	called, rested *side
	line           *line
}

// A run is some models in a row that stand alike.
type run struct {
	model
	count int
}

// A change puts a model at a position, counted among the living from 0.
type change struct {
	side *side
	at   int
	to   model
}

const runSteps = 200 // to copy, pack and hash one run

// sideOf returns the one side that has these runs, less the dead.
func (g *game) sideOf(runs []run, spent int) *side {
	g.budget.Spend(400 + runSteps*len(runs))
	living := runs[:0]
	for _, r := range runs {
		switch last := len(living) - 1; {
		case r.wounds <= 0 || r.count == 0:
		case last >= 0 && living[last].model == r.model:
			living[last].count += r.count
		default:
			living = append(living, r)
		}
	}
	numbers := append(make([]int, 0, 1+8*len(living)), spent)
	for _, r := range living {
		numbers = append(numbers, r.side, r.entry, r.count, r.wounds, r.might, r.fate, oneIf(r.heroic), oneIf(r.charging))
	}
	key := pack(numbers)
	return g.sides.get(g.budget, key, func() *side {
		g.budget.Keep(len(key) + cap(living)*int(unsafe.Sizeof(run{})))
		s := &side{runs: living, spent: spent}
		for at, r := range s.all() {
			if !r.support && s.engaged == 0 {
				s.front, s.frontAt = r.model, at
			}
			s.engaged += r.count * oneIf(!r.support)
		}
		return s
	})
}

// all yields each run and the position of its first model.
func (s *side) all() iter.Seq2[int, run] {
	return func(yield func(int, run) bool) {
		at := 0
		for _, r := range s.runs {
			if !yield(at, r) {
				return
			}
			at += r.count
		}
	}
}

// with returns the side once the model at a position has become another.
func (g *game) with(s *side, at int, to model) *side {
	return g.changes.get(g.budget, change{s, at, to}, func() *side {
		runs, spent := make([]run, 0, len(s.runs)+2), s.spent
		for first, r := range s.all() {
			if before := at - first; before >= 0 && before < r.count {
				runs = append(runs, run{r.model, before}, run{to, 1}, run{r.model, r.count - before - 1})
				spent += r.might - to.might
			} else {
				runs = append(runs, r)
			}
		}
		return g.sideOf(runs, spent)
	})
}

// paying returns the side once the model at a position has spent some Might.
func (g *game) paying(s *side, at int, payer model, might int) *side {
	if might == 0 {
		return s
	}
	payer.might -= might
	return g.with(s, at, payer)
}

// called returns the side once it has paid for the round's heroic actions.
func (g *game) called(s *side) *side {
	if s.called == nil {
		s.called = g.withEach(s, model.called)
	}
	return s.called
}

// rested returns the side as it stands between rounds.
func (g *game) rested(s *side) *side {
	if s.rested == nil {
		s.rested = g.withEach(s, model.rested)
	}
	return s.rested
}

func (g *game) withEach(s *side, become func(model) model) *side {
	runs, spent := make([]run, len(s.runs)), s.spent
	for i, r := range s.runs {
		runs[i] = run{become(r.model), r.count}
		spent += r.count * (r.might - runs[i].might)
	}
	return g.sideOf(runs, spent)
}
