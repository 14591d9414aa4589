package exact

import (
	"math"
	"math/rand/v2"
	"testing"
)

func chances(of ...float64) Distribution {
	var d Distribution
	for value, chance := range of {
		d.Outcomes = append(d.Outcomes, Outcome{Value: value, Chance: chance})
	}
	return d
}

func checkOne(counts map[int]int64, d Distribution) Verdict {
	var trials int64
	for _, n := range counts {
		trials += n
	}
	return Check(trials, map[string]map[int]int64{"x": counts}, Measures{"x": d})
}

func TestCheckVerdicts(t *testing.T) {
	const trillion = 1_000_000_000_000
	cut := chances(0.5, 0.25, 0.25-1e-12)
	cut.Cut = 1e-12
	for _, c := range []struct {
		name   string
		counts map[int]int64
		exact  Distribution
		figure string // that fails; empty where they agree
	}{
		{"a fair coin", map[int]int64{0: 502_000, 1: 498_000}, chances(0.5, 0.5), ""},
		{"a bent coin", map[int]int64{0: 503_000, 1: 497_000}, chances(0.5, 0.5), "the chance of x=1"},
		{"five deviations at the limit", map[int]int64{0: trillion/2 + 2_500_000, 1: trillion/2 - 2_500_000}, chances(0.5, 0.5), ""},
		{"six deviations at the limit", map[int]int64{0: trillion/2 + 3_000_000, 1: trillion/2 - 3_000_000}, chances(0.5, 0.5), "the chance of x=1"},
		{"a rounded certainty", map[int]int64{0: trillion}, chances(1 - 1e-10), ""},
		{"a rare miss", map[int]int64{0: 1, 1: trillion - 1}, chances(1e-17, 1), ""},
		{"too many rare misses", map[int]int64{0: 3, 1: trillion - 3}, chances(1e-17, 1), "the chance of x=1"},
		{"a rare hit that never comes", map[int]int64{0: trillion}, chances(1-1e-10, 1e-10), "the chance of x=1"},
		{"one impossible outcome", map[int]int64{0: 500, 1: 499, 7: 1}, chances(0.5, 0.5), "the chance of x=7"},
		{"an outcome with no chance", map[int]int64{0: 999, 1: 1}, chances(1, 0), "the chance of x=1"},
		{"an outcome in the cut", map[int]int64{0: trillion / 2, 1: trillion / 4, 2: trillion/4 - 1, 1e9: 1}, cut, ""},
		{"too many in the cut", map[int]int64{0: 500, 1: 250, 2: 249, 9: 1}, cut, "the chance of x=9"},
		{"the right mean in a wrong shape", map[int]int64{0: 3000, 1: 4000, 2: 3000}, chances(0.25, 0.5, 0.25), "the chance of x=1"},
		{"a wrong tail too rare for a cell", map[int]int64{0: 900, 2: 100}, chances(0.999, 0.0005, 0.0005), "the mean of x"},
		{"lost mass", map[int]int64{0: 5, 1: 5}, chances(0.5, 0.49999), "the total of the chances of x"},
		{"a NaN", map[int]int64{0: 10}, chances(1, math.NaN()), "the share of chances that lie from 0 to 1 in x"},
	} {
		v := checkOne(c.counts, c.exact)
		if v.Agrees() != (c.figure == "") || (!v.Agrees() && v.Worst.Figure != c.figure) {
			t.Errorf("%s: got p = %g, %+v; want a fault in %q", c.name, v.pValue(), v.Worst, c.figure)
		}
	}
}

func TestCheckNeedsEveryTrialAndMeasure(t *testing.T) {
	ten, sure := map[string]map[int]int64{"x": {0: 10}}, Measures{"x": chances(1)}
	if v := Check(10, ten, sure); !v.Agrees() || v.Tests != 1 {
		t.Errorf("a sound sample gave %+v", v)
	}
	if Check(11, ten, sure).Agrees() || Check(10, nil, sure).Agrees() || Check(10, ten, nil).Agrees() {
		t.Error("a missing trial or measure passed")
	}
}

func TestPValuesOfSoundSamplesAreNotTooSmall(t *testing.T) {
	const runs, trials = 2000, 500
	rng, low := rand.New(rand.NewPCG(1, 2)), 0
	var family Verdict
	for range runs {
		counts := map[int]int64{}
		for range trials {
			counts[rng.IntN(3)+rng.IntN(3)]++
		}
		v := checkOne(counts, chances(1.0/9, 2.0/9, 3.0/9, 2.0/9, 1.0/9))
		if v.pValue() < 0.05 {
			low++
		}
		family = family.Join(v)
	}
	if low == 0 || low > runs/20 || !family.Agrees() || family.Tests != 2*runs {
		t.Errorf("%d of %d p-values are under 0.05; the family is %+v", low, runs, family)
	}
}

func TestAFamilyAllowsForItsSize(t *testing.T) {
	odd := checkOne(map[int]int64{0: 502_800, 1: 497_200}, chances(0.5, 0.5))
	family := Verdict{Tests: 1000, Trials: 10}.Join(odd)
	if odd.Agrees() || !family.Agrees() || family.Worst != odd.Worst || family.Trials != 10 {
		t.Errorf("alone %+v, in a family %+v", odd, family)
	}
}

func TestAnErrorOfTheStatedSizeIsCaught(t *testing.T) {
	const trials, unlucky = 1_000_000, 640 // 1.28 deviations back towards the exact value
	size := Verdict{Tests: 1, Trials: trials}.Sensitivity()
	off := int64(size*trials) - unlucky
	for shift, want := range map[int64]bool{off + 5: false, off - 5: true} {
		if v := checkOne(map[int]int64{0: trials/2 + shift, 1: trials/2 - shift}, chances(0.5, 0.5)); v.Agrees() != want {
			t.Errorf("sensitivity %g, but %d extra hits give p = %g", size, shift, v.pValue())
		}
	}
}
