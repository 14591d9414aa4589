package w40k

import (
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

// A pool is all the living models' copies of one weapon, in one activation.
type pool struct {
	*fight
	*weapon
	unit    *unit
	bearers *entry
	funnel  *funnelRow

	firing      lanes.Mask // until resolve returns
	devastating lanes.Vec  // wounds that are still to be dealt
}

// resolve takes the pool through each step of the attack sequence.
func (p *pool) resolve() {
	p.target.closeUp()
	p.firing = p.bearers.living().And(p.target.active)
	if !p.countsWaste {
		dead := p.target.listed.dead()
		p.story.noTarget(p, dead)
		p.firing = p.firing.Unless(dead)
	}
	if !p.firing.Any() {
		return
	}
	models := p.bearers.alive.Get().If(p.firing)
	p.story.pool(p, models)
	attacks := p.rollAttacks(models.Times(p.Copies))
	p.funnel.add(attacksColumn, attacks)
	if p.Edition == w40k.Classic {
		p.attackInClassic(attacks)
	} else {
		p.attack(attacks)
	}
}

func (p *pool) rollAttacks(copies lanes.Vec) lanes.Vec {
	attacks := p.rollAmount(p.Attacks, copies)
	p.story.amount("Attacks", p.Attacks, attacks)
	rapid := p.rollAmount(p.rapidFire, copies)
	p.story.adds("Rapid Fire", p.rapidFire, rapid, attack)
	blast := p.blastAttacks(copies)
	p.story.blast(p, blast)
	return attacks.Plus(rapid).Plus(blast)
}

// blastAttacks returns what Blast and Cleave add for each full five target models.
func (p *pool) blastAttacks(copies lanes.Vec) (added lanes.Vec) {
	if p.perFiveModels == 0 {
		return added
	}
	each, size := copies.Times(p.perFiveModels), p.target.size
	mark := p.b.Mark()
	for models, most := 5, size.Largest(); models <= most; models += 5 {
		added = added.PlusIf(size.AtLeast(lanes.Of(models)), each)
		p.b.Release(mark, added)
	}
	return added
}
