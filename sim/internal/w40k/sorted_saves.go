package w40k

import "fightsim/sim/internal/lanes"

// saveLowestFirst is 11th edition's way: it rolls all the saves together, and
// applies them from the lowest die up, each against the model then in line.
func (p *pool) saveLowestFirst(wounds lanes.Vec) {
	saves := p.rollSortedSaves(wounds)
	if p.precision {
		p.aimAtCharacter(&saves)
	}
	line, mark := p.target.listed, p.b.Mark()
	for i, e := range line {
		need := p.saveOf(e, ordinary)
		b, failed := p.blowTo(e, ordinary), saves.failedBy(need)
		p.story.sortedSaves(e, need, &saves, failed)
		if i == len(line)-1 {
			b.land(failed)
			break
		}
		saves.applied = saves.applied.Plus(failed.Minus(b.landUntilDown(failed, lanes.Vec{})))
		// While a model stands, the higher dice are all saves of its own.
		saves.open = saves.open.Unless(e.living()).And(saves.applied.Below(wounds))
		if p.b.Release(mark, saves.applied, saves.open); !saves.open.Any() {
			break
		}
	}
}

// aimAtCharacter applies saves to the first living character, until it dies.
func (p *pool) aimAtCharacter(saves *sortedSaves) {
	seeking, mark := p.firing, p.b.Mark()
	for _, e := range p.target.charactersFirst {
		if !e.character || !seeking.Any() {
			break
		}
		before := e.alive.Get()
		aimed := seeking.And(before.Positive())
		need := p.saveOf(e, ordinary)
		b, failed := p.blowTo(e, ordinary), saves.failedBy(need).If(aimed)
		p.story.aim(e, aimed, need, saves, failed)
		saves.applied = saves.applied.Plus(failed.Minus(b.landUntilDown(failed, before.Minus(lanes.Of(1)))))
		saves.open = saves.open.Unless(aimed.And(e.alive.Get().Equals(before)))
		seeking = seeking.Unless(aimed)
		p.b.Release(mark, saves.applied, saves.open, seeking)
	}
}

// sortedSaves is a pool's saves, in rising order.
type sortedSaves struct {
	below   [never + 1]lanes.Vec // the dice below each number that a model needs
	applied lanes.Vec            // the lowest dice, which are spent
	open    lanes.Mask           // where the other dice are still to be applied
}

// failedBy counts the dice still to be applied that fall short of need.
func (s *sortedSaves) failedBy(need int) lanes.Vec { return s.below[need].Minus(s.applied).If(s.open) }

func (p *pool) rollSortedSaves(wounds lanes.Vec) sortedSaves {
	saves := sortedSaves{open: lanes.All}
	saves.below[never] = wounds
	var needed [never + 1]bool
	for _, e := range p.target.listed {
		needed[p.saveOf(e, ordinary)] = true
	}
	needs, scores := make([]int, 0, d6), make([]lanes.Faces, 0, d6)
	for need := 2; need < never; need++ {
		if needed[need] {
			needs, scores = append(needs, need), append(scores, fallsShortOf[need])
		}
	}
	if len(needs) == 0 {
		return saves
	}
	var counts [d6]lanes.Vec
	p.b.Pools(wounds, d6, scores, counts[:])
	p.story.savesRolled()
	for i, need := range needs {
		saves.below[need] = counts[i]
	}
	return saves
}
