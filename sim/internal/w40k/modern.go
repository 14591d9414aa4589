package w40k

import (
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

// attack resolves a pool's attacks in 10th or 11th edition.
func (p *pool) attack(attacks lanes.Vec) {
	hits, lethal := p.rollToHit(attacks)
	wounds := p.rollToWound(hits)
	p.funnel.add(hitsColumn, hits, lethal)
	p.funnel.add(woundsColumn, wounds.all, lethal)
	p.devastating = wounds.critical
	p.story.devastating(p)
	toSave := wounds.all.Minus(p.devastating).Plus(lethal)
	if p.Edition == w40k.Tenth {
		p.story.precision(p, toSave)
		p.saveInTurn(toSave, p.line(), ordinary)
		return
	}
	p.saveLowestFirst(toSave)
	p.dealDevastatingWounds()
}

// rollToHit returns the hits that roll to wound, and those that wound without a roll.
func (p *pool) rollToHit(attacks lanes.Vec) (hits, lethal lanes.Vec) {
	if p.torrent {
		p.story.torrent(attacks)
		return attacks, lethal
	}
	critical := lanes.Of(p.CriticalHit)
	passed := p.take(&test{
		words: &hitWords, need: p.neededToHit().Min(critical),
		critical: critical, criticalMatters: p.lethalHits || p.sustainedHits != w40k.Amount{},
		reroll: p.rerollHits, singleRerolls: p.SingleHitRerolls,
	}, attacks)
	sustained := p.rollAmount(p.sustainedHits, passed.critical)
	p.story.adds("Sustained Hits", p.sustainedHits, sustained, hit)
	if p.lethalHits {
		lethal = passed.critical
		p.story.lethalHits(lethal)
	}
	return passed.all.Minus(lethal).Plus(sustained), lethal
}

func (p *pool) neededToHit() lanes.Vec {
	skill, modifier := max(p.BS, p.WS), p.HitModifier
	if p.heavy {
		modifier++
	}
	inTheOpen := modified(lanes.Of(skill), modifier)
	switch {
	case p.ranged && p.Edition == w40k.Tenth:
		return p.target.hidden.Pick(modified(lanes.Of(skill), modifier-1), inTheOpen)
	case p.ranged && !p.ignoresCover:
		return p.target.hidden.Pick(modified(lanes.Of(min(skill+1, d6)), modifier), inTheOpen)
	}
	return inTheOpen
}

// modified returns the natural roll that reaches need. The modifier is held to
// −1..+1, and a 1 always fails.
func modified(need lanes.Vec, modifier int) lanes.Vec {
	switch {
	case modifier > 0:
		return need.Minus(lanes.Of(1)).Max(lanes.Of(2))
	case modifier < 0:
		return need.Plus(lanes.Of(1))
	}
	return need
}

// rollToWound counts criticals only for Devastating Wounds.
func (p *pool) rollToWound(hits lanes.Vec) successes {
	var strength lanes.Vec
	if p.Strength.Dice == 0 {
		strength = lanes.Of(p.Strength.Plus)
	} else {
		strength = p.rollAmount(p.Strength, hits.Min(lanes.Of(1)))
		p.story.amount("Strength", p.Strength, strength)
	}
	toughness := p.target.toughness
	if p.Edition == w40k.Eleventh {
		toughness = p.target.toughnessNow(p.firing)
	}
	modifier := p.WoundModifier
	if p.lance && p.round == 1 {
		modifier++
	}
	critical := p.criticalWound()
	return p.take(&test{
		words: &woundWords, need: modified(woundChart(strength, toughness), modifier).Min(critical),
		critical: critical, criticalMatters: p.devastatingWounds,
		reroll: p.rerollWounds, singleRerolls: p.SingleWoundRerolls,
	}, hits)
}

func woundChart(strength, toughness lanes.Vec) lanes.Vec {
	need := strength.Times(2).AtMost(toughness).Pick(lanes.Of(6), lanes.Of(5))
	need = strength.Equals(toughness).Pick(lanes.Of(4), need)
	need = strength.Above(toughness).Pick(lanes.Of(3), need)
	return strength.AtLeast(toughness.Times(2)).Pick(lanes.Of(2), need)
}

// criticalWound is lowered by Anti, against the keywords of any living model.
func (p *pool) criticalWound() lanes.Vec {
	critical := lanes.Of(p.CriticalWound)
	for i, keyword := range p.unit.antiKeywords {
		if anti := p.find(ruleKey{w40k.Anti, keyword}); anti.On != 0 {
			critical = p.target.keywords[i].Pick(critical.Min(lanes.Of(anti.On)), critical)
		}
	}
	return critical
}

// line returns the order in which the target's entries take the pool's wounds.
// Precision in 11th aims at one model instead.
func (p *pool) line() line {
	if p.precision && p.Edition == w40k.Tenth {
		return p.target.charactersFirst
	}
	return p.target.listed
}

func (p *pool) dealDevastatingWounds() {
	if p.devastating == (lanes.Vec{}) {
		return
	}
	mark := p.b.Mark()
	p.target.closeUp()
	p.story.dealDevastating(p)
	p.deal(p.devastating, p.line(), func(e *entry) blow { return p.blowTo(e, devastating) })
	p.devastating = lanes.Vec{}
	p.b.Release(mark)
}
