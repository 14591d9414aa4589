package mesbg

import (
	"encoding/binary"
	"unsafe"

	"fightsim/exact/internal/solve"
)

const (
	lookupSteps = 50  // to find a key in a memo
	storeSteps  = 400 // to add one, with the collector's share
	valueBytes  = 100 // for the head of what a memo's value points to
)

// A memo remembers what has been worked out for each key.
type memo[K comparable, V any] map[K]V

// get returns the value for key, calling work only the first time.
func (m *memo[K, V]) get(budget *solve.Budget, key K, work func() V) V {
	budget.Spend(lookupSteps)
	if value, known := (*m)[key]; known {
		return value
	}
	value := work()
	budget.Spend(storeSteps)
	budget.Keep(2*int(unsafe.Sizeof(key)+unsafe.Sizeof(value)) + valueBytes)
	if *m == nil {
		*m = memo[K, V]{}
	}
	(*m)[key] = value
	return value
}

// A series holds the distributions after 0, 1, 2... repeats of one step, so
// that asking for one more repeat costs one step.
type series[S comparable] struct {
	after []*solve.Dist[S]
	step  func(state S, chance float64, next *solve.Dist[S])
}

func (s *series[S]) at(budget *solve.Budget, repeats int) *solve.Dist[S] {
	for len(s.after) <= repeats {
		next := solve.NewDist[S](budget)
		for state, chance := range s.after[len(s.after)-1].All() {
			s.step(state, chance, next)
		}
		budget.Keep(valueBytes)
		s.after = append(s.after, next.Keep())
	}
	return s.after[repeats]
}

// A list holds whole numbers in a form that can be part of a state or a key.
type list string

func pack(numbers []int) list {
	bytes := make([]byte, 0, 64)
	for _, n := range numbers {
		bytes = binary.AppendVarint(bytes, int64(n))
	}
	return list(bytes)
}

// appendTo unpacks the list.
func (l list) appendTo(numbers []int) []int {
	for bytes := []byte(l); len(bytes) > 0; {
		n, size := binary.Varint(bytes)
		numbers, bytes = append(numbers, int(n)), bytes[size:]
	}
	return numbers
}

func clamp(n, low, high int) int { return max(low, min(n, high)) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
