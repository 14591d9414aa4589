package mesbg

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios"
	card "fightsim/scenarios/mesbg"
)

// A twinVolley follows the rules word for word, over every tuple of faces. It
// is passed by value, so that each branch has its own purse.
type twinVolley struct {
	volley
	ends   map[tally]float64
	second bool // the stage
	rolled []twinWoundDie
}

type twinWoundDie struct {
	face, might int
	rerolled    bool
}

func (v twinVolley) shortfall(d twinWoundDie) int {
	needed := v.needs.First
	if v.second {
		needed = v.needs.Second
	}
	return needed - (d.face + v.modifier + d.might)
}

func (v twinVolley) opens() bool { return !v.second && v.needs.Second > 0 }

func (v twinVolley) roll(i int, chance float64) {
	v.rolled = slices.Clone(v.rolled)
	v.rolled[i].rerolled = v.rolled[i].face > 0
	for v.rolled[i].face = 1; v.rolled[i].face <= 6; v.rolled[i].face++ {
		v.step(chance / 6)
	}
}

// step takes the first step that the rules call for.
func (v twinVolley) step(chance float64) {
	var failed, fresh []int
	for i, d := range v.rolled {
		fails := v.shortfall(d) > 0
		covered := v.reroll == scenarios.RerollFailures || v.reroll == scenarios.RerollOnes && d.face == 1
		if d.face == 0 || fails && covered && !d.rerolled {
			v.roll(i, chance)
			return
		}
		if fails {
			failed = append(failed, i)
		}
		if fails && !d.rerolled {
			fresh = append(fresh, i)
		}
	}
	passing := len(v.rolled) - len(failed)
	if passing < v.enough && len(fresh) > 0 && v.rerolls > passing*oneIf(v.opens()) {
		v.rerolls--
		v.roll(slices.MaxFunc(fresh, func(i, j int) int {
			return cmp.Or(v.shortfall(v.rolled[i])-v.shortfall(v.rolled[j]), v.rolled[i].might-v.rolled[j].might)
		}), chance)
		return
	}
	v.endStage(chance)
}

func (v twinVolley) endStage(chance float64) {
	var passed []twinWoundDie
	for _, d := range slices.SortedFunc(slices.Values(v.rolled), func(a, b twinWoundDie) int { return v.shortfall(a) - v.shortfall(b) }) {
		points := max(0, v.shortfall(d))
		if points == 0 || !v.natural && points <= v.might && len(passed) < v.enough {
			v.might -= points
			passed = append(passed, twinWoundDie{might: points})
		}
	}
	if v.opens() {
		v.second, v.rolled = true, passed
		v.step(chance)
		return
	}
	v.ends[tally{passing: min(len(passed), v.enough), purse: v.purse}] += chance
}

func randomVolley(random *rand.Rand) volley {
	v := volley{dice: 1 + random.IntN(4), enough: 1 + random.IntN(4), purse: purse{random.IntN(3), random.IntN(5)}}
	v.needs, v.modifier, v.natural = card.WoundRoll{First: 2 + random.IntN(5)}, random.IntN(3)-1, random.IntN(8) == 0
	if random.IntN(2) == 0 {
		v.needs, v.dice = card.WoundRoll{First: 5 + random.IntN(2), Second: 3 + random.IntN(4)}, min(v.dice, 2+random.IntN(2))
	}
	rerolls := []scenarios.Reroll{scenarios.RerollNone, scenarios.RerollOnes, scenarios.RerollFailures}
	v.reroll = rerolls[random.IntN(2+oneIf(v.dice < 3))]
	return v
}

func TestVolleyMatchesItsTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	g := &game{budget: solve.NewBudget(t.Context(), 1)} // shared, so that a memo with too short a key shows
	for range 300 {
		v := randomVolley(random)
		got, want := map[tally]float64{}, map[tally]float64{}
		for end, chance := range g.talliesOf(v).all(g.budget) {
			got[end] = chance
		}
		twinVolley{volley: v, ends: want, rolled: make([]twinWoundDie, v.dice)}.step(1)
		if !sameChances(got, want) {
			t.Fatalf("%+v\ngot  %v\nwant %v", v, got, want)
		}
	}
}
