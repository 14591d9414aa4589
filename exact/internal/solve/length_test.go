package solve

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// rationalLength solves t = 1 + P·t by plain elimination in exact fractions.
// State len(chances) is the end.
func rationalLength(chances [][]*big.Rat) float64 {
	n := len(chances)
	rows := make([][]*big.Rat, n)
	for i := range rows {
		for j := range n {
			rows[i] = append(rows[i], new(big.Rat).Neg(chances[i][j]))
		}
		rows[i][i].Add(rows[i][i], big.NewRat(1, 1))
		rows[i] = append(rows[i], big.NewRat(1, 1))
	}
	for k := n - 1; k > 0; k-- {
		for i := range k {
			factor := new(big.Rat).Quo(rows[i][k], rows[k][k])
			for j := range rows[i] {
				rows[i][j].Sub(rows[i][j], new(big.Rat).Mul(factor, rows[k][j]))
			}
		}
	}
	length, _ := new(big.Rat).Quo(rows[0][n], rows[0][0]).Float64()
	return length
}

// randomChain gives each state a way on to the next, often a very unlikely one,
// and a few moves at random.
func randomChain(random *rand.Rand, n int) [][]*big.Rat {
	chances := make([][]*big.Rat, n)
	for i := range chances {
		weights, sum := make([]int64, n+1), int64(1)
		weights[i+1] = 1
		for range random.IntN(4) {
			weight := int64(1) << random.IntN(30)
			weights[random.IntN(n)] += weight
			sum += weight
		}
		for _, weight := range weights {
			chances[i] = append(chances[i], big.NewRat(weight, sum))
		}
	}
	return chances
}

func TestLengthMatchesExactFractions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		n := 1 + random.IntN(12)
		chances := randomChain(random, n)
		game := script(func(_, from int, chance float64, next *Dist[int]) {
			for to, fraction := range chances[from] {
				move, _ := fraction.Float64()
				next.Add(to, chance*move)
			}
		})
		game.top = n
		wantClose(t, "the mean length", climb(t, 1, game, Plan{Rounds: 2}).Uncapped.Mean, rationalLength(chances))
	}
}

func TestVeryLongFightsKeepTheirDigits(t *testing.T) {
	// With t(k) the rounds to climb rung k, t(k+1) = 1 + 0.9·(t(k) + t(k+1)) = 10 + 9·t(k).
	want, rung := 0.0, 0.0
	for range 200 {
		rung = 10 + 9*rung
		want += rung
	}
	wantClose(t, "the mean length", climb(t, 1, ladder{200, 0.1}, Plan{Rounds: 2}).Uncapped.Mean, want)
}

func TestALengthPastFloat64IsNotCalledEndless(t *testing.T) {
	if got := climb(t, 1, ladder{400, 0.1}, Plan{Rounds: 2}).Uncapped; *got != *TooLong() {
		t.Errorf("got %+v", got)
	}
}
