package magewars

import (
	"math"

	"fightsim/exact/internal/solve"
)

const (
	beltDamage = 2             // the critical damage that Veteran's Belt makes normal
	allNormal  = math.MaxInt32 // the armor that Resilient amounts to
)

// A pool is all that decides the damage of one roll of the attack dice.
type pool struct {
	dice, armor, belt int
	// mostPips is what a die can deal: 2, or 1 where the 2s count as blanks.
	mostPips int
}

// poolAt returns the pool of one strike, given the striker's Weak markers and
// the target's Corrode markers.
func (a *attack) poolAt(target *creature, first bool, weak, corrode int) pool {
	p := pool{dice: a.Dice - target.Aegis - weak, armor: max(0, target.Armor-corrode-a.Piercing), mostPips: 2}
	if first {
		p.dice += a.Bonus
	}
	p.dice = max(1, p.dice)
	if target.resilient {
		p.armor = allNormal
	}
	if target.belt {
		p.belt = beltDamage
	}
	if target.incorporeal && !a.ethereal {
		p.mostPips = 1
	}
	return p
}

// best returns the most that the pool can deal, with every die a best critical.
func (p pool) best() int {
	critical := p.dice * p.mostPips
	return critical - min(critical, p.belt, p.armor)
}

// rolls holds the chances of a pool's damage.
type rolls struct {
	damage solve.PMF
	// Akiro's Favor rerolls a poor result, below half the dice, and keeps a fair one.
	poor float64
	fair solve.PMF
}

func (g *game) rollsOf(p pool) *rolls {
	if known := g.pools[p]; known != nil {
		return known
	}
	var damage solve.PMF
	g.budget.Briefly(func() { damage = p.damage(g.budget) })
	g.budget.Keep(200 + damage.Bytes())
	poor, fair := split(damage, (p.dice+1)/2)
	g.pools[p] = &rolls{damage, poor.Total(), fair}
	return g.pools[p]
}

// damage returns the chances of critical + max(0, normal − armor).
//
// Given the number j of dice that show normal damage, their total is independent
// of that of the other n − j, each blank or critical. So the answer is the sum
// over j of P(j) × (what gets through from j dice) ∗ (one other die)^(n−j), which
// Horner's rule works out in n steps where the plain sum would take n².
func (p pool) damage(budget *solve.Budget) solve.PMF {
	// Of six faces, mostPips are normal, as many are critical, and the rest blank.
	others := float64(6 - p.mostPips)
	normalDice := solve.Binomial(budget, p.dice, float64(p.mostPips), others)
	otherDie := solve.PMF{Chances: []float64{(others - float64(p.mostPips)) / others, 1 / others, 1 / others}[:p.mostPips+1]}

	// The belt's share of the criticals is counted as normal damage from the start.
	// byShare[c] holds the rolls that have so far given it c; the last, all it takes.
	byShare := make([]solve.PMF, p.belt+1)
	for j, chance := range normalDice.All() {
		budget.Briefly(func() {
			byShare = afterDice(budget, byShare, otherDie)
			byShare[0] = mixed(budget, byShare[0], p.through(budget, j), chance)
		})
	}
	byShare = afterDice(budget, byShare, solve.Repeat(budget, otherDie, p.dice-normalDice.Max()))

	var damage solve.PMF
	for share, part := range byShare {
		damage = mixed(budget, damage, lowered(part, p.belt-share, 0), 1)
	}
	return damage.Trimmed()
}

// mean returns the mean damage. Without a belt the critical and normal totals can
// be taken apart, which for a large pool is far cheaper than its whole damage.
func (p pool) mean(budget *solve.Budget) float64 {
	if p.belt > 0 {
		return p.damage(budget).Distribution().Mean()
	}
	ofOneKind := solve.PMF{Chances: []float64{float64(6-p.mostPips) / 6, 1.0 / 6, 1.0 / 6}[:p.mostPips+1]}
	critical := float64(p.dice*p.mostPips*(p.mostPips+1)) / 12
	return critical + lowered(solve.Repeat(budget, ofOneKind, p.dice), p.armor, 0).Distribution().Mean()
}

// through returns what j dice of normal damage get past the armor, with the
// belt's full share added to them.
func (p pool) through(budget *solve.Budget, j int) solve.PMF {
	if j*p.mostPips+p.belt <= p.armor {
		return solve.Always(0)
	}
	twos := solve.Binomial(budget, j, float64(p.mostPips-1), 1)
	return lowered(raised(twos, j+p.belt), p.armor, 0)
}

// afterDice adds critical damage to the rolls in byShare, filling the belt's
// share first.
func afterDice(budget *solve.Budget, byShare []solve.PMF, critical solve.PMF) []solve.PMF {
	full := len(byShare) - 1
	next := make([]solve.PMF, len(byShare))
	for share, part := range byShare {
		if part = part.Trimmed(); len(part.Chances) == 0 {
			continue
		}
		absorbed, beyond := split(raised(critical, share), full)
		for newShare, chance := range absorbed.All() {
			next[newShare] = mixed(budget, next[newShare], part, chance)
		}
		if len(beyond.Chances) > 0 {
			next[full] = mixed(budget, solve.Convolve(budget, part, raised(beyond, -full)), next[full], 1)
		}
	}
	return next
}

// mixed returns a + weight × b, in a's memory if it has room. Either may be empty.
func mixed(budget *solve.Budget, a, b solve.PMF, weight float64) solve.PMF {
	switch {
	case len(b.Chances) == 0:
		return a
	case len(a.Chances) == 0:
		a = solve.NewPMF(budget, b.Min, b.Max())
	case b.Min < a.Min || b.Max() > a.Max():
		wider := solve.NewPMF(budget, min(a.Min, b.Min), max(a.Max(), b.Max()))
		copy(wider.Chances[a.Min-wider.Min:], a.Chances)
		a = wider
	}
	a.AddScaled(budget, b, 0, weight)
	return a
}
