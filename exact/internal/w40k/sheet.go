package w40k

import (
	"iter"
	"slices"

	"fightsim/exact/internal/solve"
)

// A sheet is a table of chances that stores only the run of rows in use. Mostly
// a row is a state of the target, and there is one column; more columns tell
// apart the devastating wounds that wait.
type sheet struct {
	budget       *solve.Budget
	width        int
	first, count int // the rows in use
	cells        []float64
}

func newSheet(budget *solve.Budget, width int) *sheet {
	budget.Spend(40)
	return &sheet{budget: budget, width: width}
}

// certain returns a sheet of one column with all the chance in one row.
func certain(budget *solve.Budget, row int) *sheet {
	s := newSheet(budget, 1)
	s.span(row, row)
	s.cells[0] = 1
	return s
}

// blank returns an empty sheet of the same width.
func (s *sheet) blank() *sheet { return newSheet(s.budget, s.width) }

func (s *sheet) clone() *sheet {
	twin := s.blank()
	twin.add(s, 1)
	return twin
}

func (s *sheet) last() int { return s.first + s.count - 1 }

func (s *sheet) row(i int) []float64 { return s.cells[(i-s.first)*s.width:][:s.width] }

// rows yields each row that is not negligible.
func (s *sheet) rows() iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		s.budget.Spend(3*s.count + len(s.cells)/2)
		for i := s.first; i <= s.last(); i++ {
			if row := s.row(i); !negligible(row) && !yield(i, row) {
				return
			}
		}
	}
}

func negligible(chances []float64) bool {
	for _, chance := range chances {
		if chance >= solve.Negligible {
			return false
		}
	}
	return true
}

// span puts the rows from first to last in use, besides those that are.
func (s *sheet) span(first, last int) {
	if s.count == 0 {
		s.first = first
	} else if first >= s.first && last <= s.last() {
		return
	}
	first, last = min(first, s.first), max(last, s.last())
	old, below, count := s.cells, (s.first-first)*s.width, last-first+1
	if size := float64(count) * float64(s.width); size > float64(cap(old)) {
		s.budget.Expect(0, 8*size)
		room := max(int(size), cap(old)*3/2, 8)
		s.budget.Hold(8 * room)
		s.budget.Release(8 * cap(old))
		s.budget.Spend(50 + 2*room)
		s.cells = make([]float64, room)
	}
	s.first, s.count, s.cells = first, count, s.cells[:count*s.width]
	s.budget.Spend(15 + len(s.cells)/4)
	copy(s.cells[below:], old)
	clear(s.cells[:below])
	clear(s.cells[below+len(old):])
}

// add adds another sheet of the same width, multiplied by weight.
func (s *sheet) add(other *sheet, weight float64) { s.addShifted(other, 0, weight) }

// addShifted is add with the other sheet moved some rows on.
func (s *sheet) addShifted(other *sheet, shift int, weight float64) {
	if other.count == 0 || weight < solve.Negligible {
		s.budget.Spend(3)
		return
	}
	s.span(other.first+shift, other.last()+shift)
	s.budget.Spend(10)
	at := (other.first + shift - s.first) * s.width
	solve.PMF{Chances: s.cells}.AddScaled(s.budget, solve.PMF{Chances: other.cells}, at, weight)
}

// trim drops the negligible rows at both ends.
func (s *sheet) trim() {
	first, last := s.first, s.last()
	for last >= first && negligible(s.row(last)) {
		last--
	}
	for first <= last && negligible(s.row(first)) {
		first++
	}
	s.budget.Spend(10 + (s.count-(last-first+1))*(2+s.width))
	s.dropAbove(last)
	if first > s.first {
		s.cells = slices.Delete(s.cells, 0, (first-s.first)*s.width)
		s.first, s.count = first, last-first+1
	}
}

func (s *sheet) dropAbove(last int) {
	s.count = max(0, min(s.count, last-s.first+1))
	s.cells = s.cells[:s.count*s.width]
}

// reset empties the sheet but keeps its memory for the next use.
func (s *sheet) reset() { s.count, s.cells = 0, s.cells[:0] }

// free empties the sheet and gives its memory back to the budget.
func (s *sheet) free() {
	s.budget.Release(8 * cap(s.cells))
	s.count, s.cells = 0, nil
}

// keep counts the sheet's memory for good, as a cache must.
func (s *sheet) keep() *sheet {
	s.budget.Release(8 * cap(s.cells))
	s.budget.Keep(sheetBytes + 8*cap(s.cells))
	return s
}

// sheetBytes is what a sheet takes besides its cells, with its place in a list or map.
const sheetBytes = 160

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
	s.budget.Spend(35)
	part := s.sheets[key]
	if part == nil {
		part = newStack(s.budget, 1, 1)[0]
		s.keys, s.sheets[key] = append(s.keys, key), part
	}
	part.span(state, state)
	part.row(state)[0] += chance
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
