package solve

import (
	"math"
	"testing"
)

// A ladder is climbed one rung with the chance up, and otherwise slipped down
// by one. The fight is over at the top.
type ladder struct {
	top int
	up  float64
}

func (l ladder) Start() int                  { return 0 }
func (l ladder) Over(rung int) bool          { return rung == l.top }
func (l ladder) Read(rung int, values []int) { values[0] = rung }

func (l ladder) Round(_ int, from *Dist[int]) *Dist[int] {
	return from.Then(func(rung int, chance float64, next *Dist[int]) {
		next.Add(rung+1, chance*l.up)
		next.Add(max(0, rung-1), chance*(1-l.up))
	})
}

func climb(t *testing.T, times float64, game Game[int], plan Plan) (result *Result) {
	t.Helper()
	plan.Measures = []string{"rung"}
	budget := NewBudget(t.Context(), times)
	if err := budget.Try(func() { result = Fight(budget, game, plan) }); err != nil {
		t.Fatal(err)
	}
	return result
}

func wantClose(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-11*math.Abs(want)) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestFairLadder(t *testing.T) {
	// A fair climb from rung k to k+1 takes 2(k+1) rounds: 2+4+6+8 in all.
	result := climb(t, 1, ladder{4, 0.5}, Plan{Rounds: 10000, ByRound: true})
	wantClose(t, "the uncapped mean", result.Uncapped.Mean, 20)
	wantClose(t, "the capped mean", result.Measures["rounds"].Mean(), 20)
	// After two rounds: rung 2 by up-up, rung 1 by down-up.
	wantClose(t, "the rung after round 2", result.ByRound[1]["rung"].Mean(), 0.75)
}
