package bench

import "golang.org/x/exp/rand"

// Baseline plays w1, w2 or w3 in the plain way that speed is measured against:
// on one thread, with one call of the generator for each die. It returns the
// mean outcome, or false for any other workload.
func Baseline(workload string, trials int64) (mean float64, known bool) {
	played, known := baselines[workload]
	if !known {
		return 0, false
	}
	rng := rand.New(rand.NewSource(1))
	var histogram [maxOutcome + 1]int64
	for range trials {
		histogram[played.trial(rng)]++
	}
	for outcome, count := range histogram {
		mean += float64(outcome) * float64(count) / float64(trials)
	}
	return mean, true
}

// A fight plays one trial and returns its outcome, in [0, maxOutcome].
type fight interface {
	trial(rng *rand.Rand) int
}

const maxOutcome = 100

// The parameters are reached through an interface, so the compiler cannot fold them.
var baselines = map[string]fight{
	"w1": &volley{shots: 40, hit: 3, reroll: 1, extraHit: 6, wound: 4, save: 3, models: 10, wounds: 2},
	"w2": &attrition{
		attacks: 3, dice: 3, armor: 3, life: 30, regen: 2, maxRounds: maxOutcome,
		normal: [6]int{0, 0, 1, 2, 0, 0}, critical: [6]int{0, 0, 0, 0, 1, 2},
	},
	"w3": &duel{
		a: []pool{{dice: 4, wound: 5}, {dice: 2, penalty: 1, wound: 4}},
		b: []pool{{dice: 3, wound: 4}},
	},
}

func d6(rng *rand.Rand) int { return rng.Intn(6) + 1 }

// volley is W1. Its outcome is the number of models slain.
type volley struct {
	shots, hit, reroll, extraHit, wound, save, models, wounds int
}

func (v *volley) trial(rng *rand.Rand) int {
	hits := 0
	for range v.shots {
		roll := d6(rng)
		if roll <= v.reroll {
			roll = d6(rng)
		}
		if roll >= v.hit {
			hits++
		}
		if roll >= v.extraHit {
			hits++
		}
	}
	wounding := 0
	for range hits {
		if d6(rng) >= v.wound {
			wounding++
		}
	}
	unsaved := 0
	for range wounding {
		if d6(rng) < v.save {
			unsaved++
		}
	}
	slain, left := 0, v.wounds
	for ; unsaved > 0 && slain < v.models; unsaved-- {
		left -= (d6(rng) + 1) / 2 // D3; excess damage is lost
		if left <= 0 {
			slain++
			left = v.wounds
		}
	}
	return slain
}

// attrition is W2. Its outcome is the number of rounds needed to kill.
// Regeneration never raises life above its starting value.
type attrition struct {
	attacks, dice, armor, life, regen, maxRounds int
	normal, critical                             [6]int
}

func (a *attrition) trial(rng *rand.Rand) int {
	life := a.life
	for round := 1; round < a.maxRounds; round++ {
		for range a.attacks {
			normal, critical := 0, 0
			for range a.dice {
				face := rng.Intn(6)
				normal += a.normal[face]
				critical += a.critical[face]
			}
			life -= max(normal-a.armor, 0) + critical
		}
		if life <= 0 {
			return round
		}
		life = min(life+a.regen, a.life)
	}
	return a.maxRounds
}

// duel is W3. Its outcome is the number of wounds dealt by whichever side wins.
type duel struct{ a, b []pool }

// pool is a group of like dice. The penalty applies to the duel roll only.
type pool struct{ dice, penalty, wound int }

func (d *duel) trial(rng *rand.Rand) int {
	winner := d.a
	if highest(rng, d.a) < highest(rng, d.b) {
		winner = d.b
	}
	wounds := 0
	for _, p := range winner {
		for range p.dice {
			if d6(rng) >= p.wound {
				wounds++
			}
		}
	}
	return wounds
}

func highest(rng *rand.Rand, side []pool) int {
	best := 0
	for _, p := range side {
		for range p.dice {
			best = max(best, d6(rng)-p.penalty)
		}
	}
	return best
}
