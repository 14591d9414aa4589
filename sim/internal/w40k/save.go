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
	coverCounts := p.ranged && !p.ignoresCover
	if p.Edition == w40k.Classic {
		return better(p.classicSaveOf(e, kind, coverCounts), e.Invulnerable)
	}
	need := e.Save - p.AP // AP is 0 or less
	if p.Edition == w40k.Tenth && coverCounts && e.cover && (e.Save > 3 || p.AP != 0) {
		need--
	}
	return min(better(need, e.Invulnerable), never)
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
