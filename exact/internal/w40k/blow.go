package w40k

import (
	"slices"

	"fightsim/exact/internal/solve"
)

// A blow is what one wound does to a unit.
type blow struct {
	target  *unit
	precise bool
	losses  [][]solve.Outcome // the wounds lost, for each of the target's defences
	most    int               // of those wounds
}

// newBlow is given what an unsaved wound costs each defence, and the chance
// that a wound against it is unsaved.
func newBlow(target *unit, precise bool, costs [][]solve.Outcome, unsaved func(defence int) float64) *blow {
	b := &blow{target: target, precise: precise, losses: make([][]solve.Outcome, len(costs))}
	for i, cost := range costs {
		target.budget.Spend(100 + 10*len(cost))
		target.budget.Keep(40 + 32*len(cost))
		through := unsaved(i)
		losses := []solve.Outcome{{Value: 0, Chance: 1 - through}}
		for _, o := range cost {
			if o.Value == 0 {
				losses[0].Chance += float64(through * o.Chance)
			} else {
				losses = append(losses, solve.Outcome{Value: o.Value, Chance: through * o.Chance})
			}
			b.most = max(b.most, o.Value)
		}
		b.losses[i] = slices.DeleteFunc(losses, func(o solve.Outcome) bool { return o.Chance == 0 })
	}
	return b
}

// sameAs reports whether two blows do the same, so that their order cannot matter.
func (b *blow) sameAs(other *blow) bool {
	return b.precise == other.precise && slices.EqualFunc(b.losses, other.losses, slices.Equal)
}

// anyCharacter is the aim of 10th edition's Precision, which moves on when a
// character dies. In 11th the aim is the number of one model.
const anyCharacter = -1

// nobody is what a wound does once the unit is dead.
var nobody = []solve.Outcome{{Value: 0, Chance: 1}}

// landing returns the model that the wound goes to, and what it may lose.
func (b *blow) landing(state, aim int) (*place, []solve.Outcome) {
	s := b.target.at(state)
	switch {
	case s.models == 0:
		return &s.front, nobody
	case b.precise && s.character.model != 0 && (aim == anyCharacter || aim == s.character.model):
		return &s.character, b.losses[s.character.defence]
	}
	return &s.front, b.losses[s.front.defence]
}

// A step sets one sheet to what follows from another after one more wound.
type step func(into, from *sheet)

func (b *blow) aimed(aim int) step {
	return func(into, from *sheet) {
		into.reset()
		if from.count == 0 {
			return
		}
		reach := min(b.most, b.target.wiped/b.target.stride+1) * b.target.stride
		into.span(from.first, min(from.last()+reach, b.target.wiped))
		for state, row := range from.rows() {
			model, losses := b.landing(state, aim)
			from.budget.Spend(8 + len(losses)*(3+len(row)))
			for _, loss := range losses {
				to := into.row(model.after(state, loss.Value))
				for i, chance := range row {
					to[i] += float64(chance * loss.Chance)
				}
			}
		}
		into.trim()
	}
}

// repeated calls visit with the sheet after no steps, one step, and so on up to most.
func (next step) repeated(start *sheet, most int, visit func(steps int, after *sheet)) {
	now, spare := start.clone(), start.blank()
	visit(0, now)
	for steps := 1; steps <= most && now.count > 0; steps++ {
		next(spare, now)
		now, spare = spare, now
		visit(steps, now)
	}
	now.free()
	spare.free()
}

// owed returns the sum of each of sheets after as many steps as its index,
// by Horner's rule, and frees them. The sum may be wider than they are.
func (next step) owed(sheets stack, width int) *sheet {
	sum, spare := newSheet(sheets[0].budget, width), newSheet(sheets[0].budget, width)
	for _, s := range slices.Backward(sheets) {
		next(spare, sum)
		sum, spare = spare, sum
		sum.add(s, 1)
	}
	sheets.free()
	spare.free()
	return sum
}
