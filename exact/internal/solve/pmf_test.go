package solve

import (
	"math"
	"math/big"
	"testing"
)

// rationalBinomial returns the chance of k successes in n tries at 1 in 3.
func rationalBinomial(n, k int) float64 {
	ways := new(big.Int).Binomial(int64(n), int64(k))
	all := new(big.Int).Exp(big.NewInt(3), big.NewInt(int64(n)), nil)
	chance, _ := new(big.Rat).SetFrac(ways.Lsh(ways, uint(n-k)), all).Float64()
	return chance
}

func TestBinomialAndRepeatKeepTheirTails(t *testing.T) {
	budget := NewBudget(t.Context(), 1)
	for _, n := range []int{0, 1, 7, 500, 10000} {
		for name, p := range map[string]PMF{
			"Binomial": Binomial(budget, n, 1, 2),
			"Repeat":   Repeat(budget, PMF{0, []float64{2.0 / 3, 1.0 / 3}}, n),
		} {
			for k := p.Min; k <= p.Max(); k += 1 + n/50 {
				if want := rationalBinomial(n, k); want > 1e-280 {
					wantClose(t, name, p.Chances[k-p.Min], want)
				}
			}
			wantClose(t, name+"'s mean", p.Distribution().Mean(), float64(n)/3)
			wantClose(t, name+"'s spread", p.Distribution().StdDev(), math.Sqrt(float64(n)*2/9))
		}
	}
}

func TestBinomialOfACertainty(t *testing.T) {
	budget := NewBudget(t.Context(), 1)
	if never, always := Binomial(budget, 9, 0, 1), Binomial(budget, 9, 1, 0); never.Max() != 0 || always.Min != 9 {
		t.Errorf("got %v and %v", never, always)
	}
}
