package w40k

import (
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

// A woundKind sets some of a pool's wounds apart from the others.
type woundKind int

const (
	ordinary woundKind = iota
	rending
	devastating
)

// saveOf returns the natural roll that one of the pool's wounds is saved on.
func (p *pool) saveOf(e *entry, kind woundKind) int {
	inCover := p.ranged && !p.ignoresCover
	need := e.Save - p.AP // which is 0 or less, but in classic
	switch p.Edition {
	case w40k.Classic:
		need = e.Save
		if kind == rending || p.AP != 0 && p.AP <= e.Save { // AP 2 takes any armour
			need = never
		}
		if inCover {
			need = better(need, e.CoverSave)
		}
	case w40k.Tenth:
		if inCover && e.cover && (e.Save > 3 || p.AP != 0) {
			need--
		}
	}
	return min(max(better(need, e.Invulnerable), 2), never)
}

// better returns the better of a save and another that the model may not have.
func better(save, other int) int {
	if other == 0 {
		return save
	}
	return min(save, other)
}

// saveInTurn has each wound saved by the model that is then in line. Wounds are
// rolled together as far as they are sure to meet the same save.
func (p *pool) saveInTurn(wounds lanes.Vec, line line, kind woundKind) {
	if !wounds.Positive().Any() {
		return
	}
	alike := len(line) - 1 // from here on, all have the same save
	for alike > 0 && p.saveOf(line[alike-1], kind) == p.saveOf(line[alike], kind) {
		alike--
	}
	mark := p.b.Mark()
	for _, e := range line[:alike] {
		b := p.blowTo(e, kind)
		wounds = b.untilDown(wounds, lanes.Vec{}, func(landing lanes.Vec) { b.land(p.rollSaves(landing, p.saveOf(e, kind))) })
		if p.b.Release(mark, wounds); !wounds.Positive().Any() {
			return
		}
	}
	unsaved := p.rollSaves(wounds, p.saveOf(line[alike], kind))
	p.deal(unsaved, line[alike:], func(e *entry) blow { return p.blowTo(e, kind) })
}

func (p *pool) rollSaves(wounds lanes.Vec, need int) (unsaved lanes.Vec) {
	unsaved = wounds
	if need != never {
		unsaved = p.failures(wounds, need)
	}
	p.story.saves(wounds, need, unsaved)
	return unsaved
}

// saveLowestFirst rolls all the saves together, and applies them from the lowest
// die to the highest, each against the model then in line.
func (p *pool) saveLowestFirst(wounds lanes.Vec) {
	saves := p.rollSortedSaves(wounds)
	if p.precision {
		p.aimAtCharacter(&saves)
	}
	line, mark := p.target.listed, p.b.Mark()
	for i, e := range line {
		b, failed := p.blowTo(e, ordinary), saves.failedBy(p.saveOf(e, ordinary))
		p.story.sortedSaves(e, p.saveOf(e, ordinary), &saves, failed)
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
		b, failed := p.blowTo(e, ordinary), saves.failedBy(p.saveOf(e, ordinary)).If(aimed)
		p.story.aim(e, aimed, p.saveOf(e, ordinary), saves, failed)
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
