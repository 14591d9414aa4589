package solve

import (
	"slices"
	"testing"
)

func TestDistMergesEqualStatesAndKeepsTheirOrder(t *testing.T) {
	d := NewDist[int](NewBudget(t.Context(), 1))
	for range 2 {
		for state := 999; state >= 0; state-- {
			d.Add(state, 0.0005)
		}
	}
	d.Add(1000, 0)
	next := 999
	for state, chance := range d.All() {
		if state != next || chance != 0.001 {
			t.Fatalf("got %d at %v, want %d at 0.001", state, chance, next)
		}
		next--
	}
	if got := Sorted(d).Outcomes; len(got) != 1000 || !slices.Equal(got[:2], []Outcome{{0, 0.001}, {1, 0.001}}) {
		t.Errorf("sorted, %d outcomes start with %v", len(got), got[:2])
	}
}
