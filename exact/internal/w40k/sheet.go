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
	budget.Spend(80)
	return &sheet{budget: budget, width: width}
}

// certain returns a sheet of one column with all the chance in one row.
func certain(budget *solve.Budget, row int) *sheet {
	s := newSheet(budget, 1)
	s.addAt(row, 1)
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

func (s *sheet) holds(row int) bool { return row >= s.first && row <= s.last() }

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
		s.budget.Spend(100 + 2*room)
		s.cells = make([]float64, room)
	}
	s.first, s.count, s.cells = first, count, s.cells[:count*s.width]
	s.budget.Spend(30 + (len(s.cells)-len(old))/4)
	if moved := below > 0 || cap(s.cells) != cap(old); moved {
		s.budget.Spend(len(old) / 4)
		copy(s.cells[below:], old)
	}
	clear(s.cells[:below])
	clear(s.cells[below+len(old):])
}

// addAt adds to the first column of one row.
func (s *sheet) addAt(row int, chance float64) {
	s.span(row, row)
	s.row(row)[0] += chance
}

// add adds the columns that both sheets have, with the other's multiplied by weight.
func (s *sheet) add(other *sheet, weight float64) { s.addShifted(other, 0, weight) }

// addShifted is add with the other sheet moved some rows on.
func (s *sheet) addShifted(other *sheet, shift int, weight float64) {
	if other.count == 0 || weight < solve.Negligible {
		s.budget.Spend(3)
		return
	}
	s.span(other.first+shift, other.last()+shift)
	s.budget.Spend(20)
	if s.width == other.width {
		at := (other.first + shift - s.first) * s.width
		solve.PMF{Chances: s.cells}.AddScaled(s.budget, solve.PMF{Chances: other.cells}, at, weight)
		return
	}
	width := min(s.width, other.width)
	s.budget.Spend(other.count * (4 + width))
	for i := other.first; i <= other.last(); i++ {
		to := s.row(i + shift)
		for column, chance := range other.row(i)[:width] {
			to[column] += float64(weight * chance)
		}
	}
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
	s.count = last - s.first + 1
	s.cells = s.cells[:s.count*s.width]
	if first > s.first {
		s.cells = slices.Delete(s.cells, 0, (first-s.first)*s.width)
		s.first, s.count = first, last-first+1
	}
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
