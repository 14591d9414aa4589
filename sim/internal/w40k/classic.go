package w40k

import "fightsim/sim/internal/lanes"

// attackInClassic resolves a pool's attacks in 3rd to 7th edition.
func (p *pool) attackInClassic(attacks lanes.Vec) {
	toHit, toWound := p.classicHitTest(), p.classicWoundTest()
	hits := p.take(&toHit, attacks).all
	wounds := p.take(&toWound, hits)
	p.funnel.add(hitsColumn, hits)
	p.funnel.add(woundsColumn, wounds.all)
	p.saveInTurn(wounds.all.Minus(wounds.critical), p.target.listed, ordinary)
	p.story.rending(wounds.critical)
	p.saveInTurn(wounds.critical, p.target.listed, rending)
}

func (p *pool) classicHitTest() test {
	t := test{words: &hitWords, reroll: p.rerollHits, singleRerolls: p.SingleHitRerolls}
	if p.ranged {
		t.need = lanes.Of(max(7-p.BS, 2))
		if p.BS >= 6 {
			t.secondTry = 12 - p.BS
		}
		return t
	}
	theirs := p.target.weaponSkill
	t.need = theirs.Above(lanes.Of(2*p.WS)).Pick(lanes.Of(5), lanes.Of(4))
	t.need = theirs.Below(lanes.Of(p.WS)).Pick(lanes.Of(3), t.need)
	return t
}

// classicWoundTest counts a rending 6 as a critical.
func (p *pool) classicWoundTest() test {
	// By T − S + 2: up to −2, then −1, 0, 1, 2, 3, and more.
	chart := [...]int{2, 3, 4, 5, 6, 6, never}
	need := p.target.toughness.Plus(lanes.Of(2)).Minus(lanes.Of(p.Strength.Plus)).Lookup(chart[:])
	if p.poisoned != 0 {
		need = need.Min(lanes.Of(p.poisoned))
	}
	if p.rending {
		need = need.Min(lanes.Of(d6))
	}
	return test{
		words: &classicWoundWords, need: need, critical: lanes.Of(d6), criticalMatters: p.rending,
		reroll: p.rerollWounds, singleRerolls: p.SingleWoundRerolls,
	}
}

// classicSaveOf returns the better of a model's armour and its cover.
func (p *pool) classicSaveOf(e *entry, kind woundKind, coverCounts bool) int {
	need := e.Save
	if kind == rending || p.AP != 0 && p.AP <= e.Save { // AP 2 takes any armour
		need = never
	}
	if coverCounts {
		need = better(need, e.CoverSave)
	}
	return need
}
