package w40k

import (
	"slices"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A pool is a weapon set against one unit.
//
// A wound that every model of the unit would save can do nothing, so it is not
// counted: a blow's chances are those given that the worst save failed.
type pool struct {
	*weapon
	budget *solve.Budget
	// threat is the chance that a wound is counted, by how its die ended.
	threat odds
	// bands deal the ordinary wounds. There is one, unless saves are sorted.
	bands []band
	// late deals the devastating or rending wounds. It is nil if they need not
	// be told from the others.
	late    *blow
	tallies map[conditions]*tally
}

// A band is a run of faces of the save die that fail for the same models.
type band struct {
	*blow
	share float64 // of the faces in this band and the lower ones
}

func newPool(w *weapon, target *unit) *pool {
	p := &pool{weapon: w, budget: target.budget, tallies: map[conditions]*tally{}}
	p.budget.Keep(600)
	precise := w.has(w40k.Precision) && target.at(0).character.model != 0

	needs, costs := p.effects(target, ordinary)
	p.threat.pass = 1 - chanceOf(slices.Max(needs))
	p.threat.critical = p.threat.pass
	if w.edition == w40k.Eleventh {
		p.bands = sortedBands(target, precise, needs, costs)
	} else {
		p.bands = []band{{savedSingly(target, precise, needs, costs), 1}}
	}
	if w.hasLateWounds() {
		needs, costs = p.effects(target, late)
		p.threat.critical = 1 - chanceOf(slices.Max(needs))
		p.late = savedSingly(target, precise && w.edition == w40k.Tenth, needs, costs)
	}
	return p
}

// effects returns the save that each defence needs, and what failing it costs.
func (p *pool) effects(target *unit, kind timing) (needs []int, costs [][]solve.Outcome) {
	damage := p.damageRoll(p.budget)
	for _, d := range target.defences {
		p.budget.Spend(300)
		needs = append(needs, p.saveNeeded(d, kind))
		costs = append(costs, p.woundsLost(p.budget, damage, d, kind))
		p.budget.Hold(16 * len(costs[len(costs)-1]))
	}
	p.budget.Release(damage.Bytes())
	return needs, costs
}

func savedSingly(target *unit, precise bool, needs []int, costs [][]solve.Outcome) *blow {
	worst := slices.Max(needs)
	return newBlow(target, precise, costs, func(i int) float64 { return float64(needs[i]-1) / float64(worst-1) })
}

func sortedBands(target *unit, precise bool, needs []int, costs [][]solve.Outcome) (bands []band) {
	lowest := 1
	for _, need := range slices.Compact(slices.Sorted(slices.Values(needs))) {
		failing := newBlow(target, precise, costs, func(i int) float64 {
			if needs[i] >= need {
				return 1
			}
			return 0
		})
		bands = append(bands, band{failing, float64(need-lowest) / float64(need-1)})
		lowest = need
	}
	return bands
}

// dealsOnly reports whether all the pool's wounds, late or not, are this blow.
func (p *pool) dealsOnly(b *blow) bool {
	return len(p.bands) == 1 && p.bands[0].sameAs(b) && (p.late == nil || p.late.sameAs(b))
}

// resolve deals the ordinary wounds and then the late ones.
func (p *pool) resolve(start *sheet, c conditions, aim int) *sheet {
	byLate := p.dealOrdinary(start, p.tally(c).counts, aim)
	if p.late == nil {
		defer byLate.free()
		return byLate[0].clone()
	}
	return p.late.aimed(aim).owed(byLate, start.width)
}

// dealOrdinary deals as many ordinary wounds as each row of counts stands for.
// It returns a sheet for each column of counts.
func (p *pool) dealOrdinary(start, counts *sheet, aim int) stack {
	if len(p.bands) == 1 {
		return deal(p.bands[0].aimed(aim), start, counts)
	}
	byColumn := newStack(p.budget, counts.width, start.width)
	byWounds := p.saveSorted(start, counts.last(), aim)
	for wounds, after := range byWounds {
		byColumn.weigh(after, counts, wounds)
	}
	byWounds.free()
	return byColumn
}

// deal is dealOrdinary for wounds that are all the same step.
func deal(wound step, start, counts *sheet) stack {
	byColumn := newStack(start.budget, counts.width, start.width)
	wound.repeated(start, counts.last(), func(wounds int, after *sheet) { byColumn.weigh(after, counts, wounds) })
	return byColumn
}

// weigh adds a sheet to each of the stack, weighted by one row of counts.
func (all stack) weigh(after, counts *sheet, row int) {
	if !counts.holds(row) {
		return
	}
	for column, chance := range counts.row(row) {
		all[column].add(after, chance)
	}
}

// saveSorted returns the target after each number of wounds up to most, when
// their saves are applied from the lowest die to the highest. It takes in one
// band at a time: of the dice so far, a binomial number lie in the newest band,
// and those are applied last.
func (p *pool) saveSorted(start *sheet, most, aim int) stack {
	p.budget.Expect(float64(most)*float64(most)*50, 0)
	byWounds := newStack(p.budget, most+1, start.width)
	p.bands[0].aimed(aim).repeated(start, most, func(wounds int, after *sheet) { byWounds[wounds].add(after, 1) })
	for _, b := range p.bands[1:] {
		wider, wound := newStack(p.budget, most+1, start.width), b.aimed(aim)
		// binomial[high] is the chance that high of low+high dice lie in the band.
		binomial := make([]float64, most+1)
		for low, before := range byWounds {
			wound.repeated(before, most-low, func(high int, after *sheet) {
				binomial[high] *= 1 - b.share
				if high > 0 {
					binomial[high] += float64(b.share * binomial[high-1])
				} else if low == 0 {
					binomial[0] = 1
				}
				wider[low+high].add(after, binomial[high])
			})
		}
		byWounds.free()
		byWounds = wider
	}
	return byWounds
}
