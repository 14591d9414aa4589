package mesbg

import "math"

// playOut returns the states that have no next step. A step lists equally
// likely states.
func playOut[S comparable](start S, step func(S) []S) map[S]float64 {
	ends := map[S]float64{}
	for now := map[S]float64{start: 1}; len(now) > 0; {
		next := map[S]float64{}
		for state, chance := range now {
			after := step(state)
			if after == nil {
				ends[state] += chance
			}
			for _, s := range after {
				next[s] += chance / float64(len(after))
			}
		}
		now = next
	}
	return ends
}

func sameChances[S comparable](a, b map[S]float64) bool {
	for _, states := range []map[S]float64{a, b} {
		for state := range states {
			if math.Abs(a[state]-b[state]) > 1e-12 || (a[state] == 0) != (b[state] == 0) {
				return false
			}
		}
	}
	return true
}
