package w40k

import (
	"math"
	"testing"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios"
	"fightsim/scenarios/w40k"
)

func checked(t testing.TB, scenario scenarios.Scenario) *w40k.Fight {
	t.Helper()
	scenario, err := scenario.Checked()
	if err != nil {
		t.Fatal(err)
	}
	return scenario.(*w40k.Fight)
}

// solved solves a fight on a share of the default budget.
func solved(t testing.TB, fight *w40k.Fight, share float64) (result *solve.Result) {
	t.Helper()
	budget := solve.NewBudget(t.Context(), share)
	if err := budget.Try(func() { result = Solve(budget, fight, false) }); err != nil {
		t.Fatal(err)
	}
	return result
}

// sameChances reports whether d has the outcomes of want, and no others.
func sameChances(d solve.Distribution, want map[int]float64, tolerance float64) bool {
	for _, o := range d.Outcomes {
		if chance, possible := want[o.Value]; !possible || math.Abs(o.Chance-chance) > tolerance {
			return false
		}
	}
	return len(d.Outcomes) == len(want)
}
