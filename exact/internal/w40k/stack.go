package w40k

import (
	"iter"

	"fightsim/exact/internal/solve"
)

// A stack is a list of sheets of one width.
type stack []*sheet

func newStack(budget *solve.Budget, sheets, width int) stack {
	budget.Hold(sheets * sheetBytes)
	all := make(stack, sheets)
	for i := range all {
		all[i] = newSheet(budget, width)
	}
	return all
}

func (all stack) reset() {
	for _, s := range all {
		s.reset()
	}
}

func (all stack) free() {
	for _, s := range all {
		s.budget.Release(sheetBytes)
		s.free()
	}
}

// A sorter deals chances out to one sheet for each key, in the order in which
// the keys come.
type sorter[K comparable] struct {
	budget *solve.Budget
	keys   []K
	sheets map[K]*sheet
}

func newSorter[K comparable](budget *solve.Budget) *sorter[K] {
	budget.Spend(100)
	return &sorter[K]{budget: budget, sheets: map[K]*sheet{}}
}

func (s *sorter[K]) add(key K, state int, chance float64) {
	s.budget.Spend(60)
	part := s.sheets[key]
	if part == nil {
		part = newStack(s.budget, 1, 1)[0]
		s.keys, s.sheets[key] = append(s.keys, key), part
	}
	part.addAt(state, chance)
}

// drain yields each key and its sheet, which is then freed.
func (s *sorter[K]) drain() iter.Seq2[K, *sheet] {
	return func(yield func(K, *sheet) bool) {
		for _, key := range s.keys {
			if !yield(key, s.sheets[key]) {
				return
			}
			stack{s.sheets[key]}.free()
		}
	}
}
