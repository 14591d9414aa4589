package magewars

import (
	"fightsim/exact/internal/solve"
	card "fightsim/scenarios/magewars"
)

// A strike is one roll of an attack at the focus of the crowds in to. Each of
// its steps takes a row, and the weight by which to scale the row's chances.
type strike struct {
	to      harm
	striker place
	attack  *attack
	first   bool
}

func (s strike) game() *game   { return s.to.living.game }
func (s strike) target() place { return s.to.living.focus }

// make takes the strike from the Daze roll on.
func (s strike) make(key state, row solve.PMF) {
	g, weight := s.game(), 1.0
	_, b := g.at(key, s.striker)
	if m := g.marksOf(b); m.dazes() > 0 {
		weight = 0.5
		s.to.living.merge(key, row, weight)
	}
	key, avoiding := s.defend(key)
	s.to.living.merge(key, row, weight*float64(avoiding)/d12)
	if avoiding < d12 {
		s.roll(key, row, weight*float64(d12-avoiding)/d12)
	}
}

// defend spends a Defense if the target can, and returns the number of faces of
// the d12 that avoid the strike.
func (s strike) defend(key state) (_ state, faces int) {
	g := s.game()
	target, b := g.at(key, s.target())
	if target.Defense == 0 || s.attack.unavoidable {
		return key, 0
	}
	m := g.marksOf(b)
	if m.stunned() || m.defensesUsed == target.DefenseUses {
		return key, 0
	}
	if target.DefenseUses != card.Unlimited {
		m.defensesUsed++
		key = g.remark(key, s.target(), m)
	}
	return key, max(0, d12+1-target.Defense-dazePenalty*m.dazes())
}

// roll rolls the attack dice, and again if Akiro's Favor calls for it.
func (s strike) roll(key state, row solve.PMF, weight float64) {
	g := s.game()
	striker, strikerBody := g.at(key, s.striker)
	target, targetBody := g.at(key, s.target())
	m := g.marksOf(strikerBody)
	rolls := g.rollsOf(s.attack.poolAt(target, s.first, m.weak, g.marksOf(targetBody).corrode))

	deal := s.deal
	if striker.vampiric && s.first && !s.attack.ranged && !target.nonliving && strikerBody.damage > m.unhealable {
		deal = s.dealAndHeal
	}
	if !striker.favored || m.favorsUsed > 0 {
		deal(key, row, rolls.damage, weight)
		return
	}
	deal(key, row, rolls.fair, weight)
	m.favorsUsed++
	deal(g.remark(key, s.striker, m), row, rolls.damage, weight*rolls.poor)
}

func (s strike) deal(key state, row, damage solve.PMF, weight float64) {
	if weight == 0 || len(damage.Chances) == 0 {
		return
	}
	budget := s.game().budget
	hit := solve.Convolve(budget, row, damage)
	s.affect(key, s.to.survivors(key, hit, weight), weight)
	budget.Release(hit.Bytes())
}

// dealAndHeal is deal for a Vampiric striker, whose state depends on the roll.
func (s strike) dealAndHeal(key state, row, damage solve.PMF, weight float64) {
	g := s.game()
	target, _ := g.at(key, s.target())
	_, striker := g.at(key, s.striker)
	floor := g.marksOf(striker).unhealable
	healed := func(drained int) state {
		g.budget.Spend(rowSteps)
		return g.with(key, s.striker, body{max(floor, striker.damage-(drained+1)/2), striker.marks})
	}
	for dealt, chance := range damage.All() {
		living := row
		if target.Life > 0 {
			living, _ = split(row, target.Life-dealt)
		}
		s.affect(healed(dealt), raised(living, dealt), weight*chance)
	}
	// A killing strike drains just the life that was left.
	_, mortal := split(row, target.Life-damage.Max())
	mortal, _ = split(mortal, target.Life)
	for before, chance := range mortal.All() {
		_, killing := split(damage, target.Life-before)
		g.budget.Spend(len(killing.Chances))
		s.to.fallen.add(g.with(healed(target.Life-before), s.target(), body{damage: target.Life}), weight*chance*killing.Total())
	}
}

// affect rolls the effect die against a target that has survived the dice.
func (s strike) affect(key state, row solve.PMF, weight float64) {
	if len(row.Chances) == 0 {
		return
	}
	g := s.game()
	target, b := g.at(key, s.target())
	effects := s.attack.effectsOn(target)
	if effects == nil {
		s.to.add(key, row, weight)
		return
	}
	// Only a counterstrike is aimed at one creature, and in that creature's turn.
	ownTurn := s.target().index != inFront
	for _, e := range effects {
		g.budget.Spend(rowSteps)
		m, damage := g.suffer(target, g.marksOf(b), e, ownTurn)
		s.to.add(g.remark(key, s.target(), m), raised(row, damage), weight*e.chance)
	}
}
