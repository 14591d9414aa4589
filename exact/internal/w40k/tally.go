package w40k

import (
	"slices"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A tally gives the chance of each number of wounds that a pool scores.
type tally struct {
	// counts has a row for each number of ordinary wounds, and a column for
	// each number of late ones.
	counts *sheet
	// unsorted holds the same for a pool with late wounds, before it is known
	// which they are. It has a part for each roll to wound that may be needed.
	unsorted []unsorted
}

// An unsorted tally has a row for each number of Lethal Hits and a column for
// each number of wounds that were rolled for. Each of those is late with the
// same chance, whatever the others are.
type unsorted struct {
	counts    *sheet
	lateShare float64
}

func (p *pool) tally(c conditions) *tally {
	p.budget.Spend(60)
	if t := p.tallies[c]; t != nil {
		return t
	}
	t, attacks := &tally{}, p.attacks(c)
	dice, chances := p.woundDice(c)
	var sum []*sheet
	for i, wound := range dice {
		scored := newScorer(p, c.hit, wound, attacks.Max()).score(attacks, chances[i])
		if p.late == nil {
			sum = append(sum, scored)
			continue
		}
		ends := wound.final()
		part := unsorted{counts: scored.keep()}
		if counted := ends.weighted(p.threat); counted > 0 {
			part.lateShare = ends.critical * p.threat.critical / counted
		}
		t.unsorted, sum = append(t.unsorted, part), append(sum, part.sorted())
	}
	p.budget.Release(attacks.Bytes())
	t.counts = summed(sum).keep()
	p.tallies[c] = t
	return t
}

// attacks returns the number of attacks of all the copies.
func (p *pool) attacks(c conditions) solve.PMF {
	own, rapid := roll(p.budget, p.Attacks), roll(p.budget, p.atHalfRange(w40k.RapidFire))
	each := solve.Convolve(p.budget, own, rapid)
	each.Min += c.extraAttacks
	defer p.budget.Release(own.Bytes() + rapid.Bytes() + each.Bytes())
	return solve.Repeat(p.budget, each, c.copies)
}

// woundDice returns the rolls to wound that the pool's Strength may lead to.
func (p *pool) woundDice(c conditions) (dice []die, chances []float64) {
	strengths := roll(p.budget, p.Strength)
	for strength, chance := range strengths.All() {
		p.budget.Spend(50)
		if d := p.woundDie(strength, c); !slices.Contains(dice, d) {
			dice, chances = append(dice, d), append(chances, 0)
		}
		chances[len(chances)-1] += chance // a higher Strength never goes back to an earlier roll
	}
	p.budget.Release(strengths.Bytes())
	return dice, chances
}

// sorted splits the wounds that were rolled for into ordinary and late.
func (u unsorted) sorted() *sheet {
	budget, most := u.counts.budget, u.counts.width-1
	counts := newSheet(budget, most+1)
	counts.span(0, u.counts.last()+most)
	for rolled := range most + 1 {
		split := solve.Binomial(budget, rolled, u.lateShare, 1-u.lateShare)
		budget.Spend(3 * u.counts.count * len(split.Chances))
		for lethal := u.counts.first; lethal <= u.counts.last(); lethal++ {
			chance := u.counts.row(lethal)[rolled]
			for late, given := range split.All() {
				counts.row(lethal + rolled - late)[late] += float64(chance * given)
			}
		}
		budget.Release(split.Bytes())
	}
	counts.trim()
	return counts
}

// summed adds up sheets, leaving off the last columns if they are negligible,
// and frees them.
func summed(parts []*sheet) *sheet {
	width := 1
	for _, part := range parts {
		for _, row := range part.rows() {
			for column := width; column < len(row); column++ {
				if row[column] >= solve.Negligible {
					width = column + 1
				}
			}
		}
	}
	sum := newSheet(parts[0].budget, width)
	for _, part := range parts {
		sum.add(part, 1)
		part.free()
	}
	return sum
}
