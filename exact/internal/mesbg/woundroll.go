package mesbg

import (
	"slices"

	"fightsim/scenarios"
	card "fightsim/scenarios/mesbg"
)

// A woundRoll is what one model's dice need against one target.
type woundRoll struct {
	needs    card.WoundRoll // zero: impossible
	modifier int
	reroll   scenarios.Reroll
	natural  bool // Might is of no use
}

// chart returns the roll that a Strength needs against a Defence.
func chart(strength, defence int) card.WoundRoll {
	switch d := defence - strength; {
	case d <= -2:
		return card.WoundRoll{First: 3}
	case d <= 4:
		return card.WoundRoll{First: 4 + (d+1)/2}
	case d <= 7:
		return card.WoundRoll{First: 6, Second: d - 1}
	default:
		return card.WoundRoll{}
	}
}

// rollAgainst returns the striker's wound roll at a Strength, against a target
// whose own Piercing Strike has cost it some Defence.
func (m model) rollAgainst(target model, strength, pierced int) woundRoll {
	needs := m.Needs
	if needs.First == 0 {
		needs = chart(strength, m.resistance(target, pierced))
	}
	if target.calls(card.HeroicDefence) {
		return woundRoll{needs: m.againstHeroicDefence(needs), reroll: m.reroll, natural: true}
	}
	if m.WoundsOn > 0 && (needs.First == 0 || needs.Second > 0 || needs.First > m.WoundsOn) {
		needs = card.WoundRoll{First: m.WoundsOn}
	}
	modifier := m.WoundModifier + oneIf(m.has(card.TwoHanded)) + oneIf(m.charging && m.has(card.Lance))
	return woundRoll{needs: needs, modifier: modifier, reroll: m.reroll}
}

// easiestRoll and hardestRoll bound the rolls that the round's D3s can lead to.
func (m model) easiestRoll(target model) woundRoll {
	return m.rollAgainst(target, slices.Max(m.strengths()), d3*oneIf(target.pierces))
}

func (m model) hardestRoll(target model) woundRoll {
	return m.rollAgainst(target, slices.Min(m.strengths()), oneIf(target.pierces))
}

// resistance is the target's figure that the chart is read against.
func (m model) resistance(target model, pierced int) int {
	switch {
	case m.has(card.Rend):
		return target.Strength
	case m.has(card.BladesOfTheDead) && m.modern:
		return max(1, topStat-target.Courage)
	case m.has(card.BladesOfTheDead):
		return target.Courage
	default:
		return max(1, target.Defence-pierced)
	}
}

func (m model) againstHeroicDefence(needs card.WoundRoll) card.WoundRoll {
	if needs.First > 0 {
		needs.First = d6
	}
	if needs.Second > 0 && m.modern {
		needs.Second = d6
	}
	return needs
}

// standsFirmAt is the Strength from which a charge does not knock a model down.
const standsFirmAt = 6

// rollsPerStrike is 2 against a target that is trapped or knocked down.
func (m model) rollsPerStrike(target model, charged bool) int {
	if m.modern && m.has(card.Rend) {
		return 1
	}
	down := charged && !target.has(card.Monster) && target.Strength < standsFirmAt
	return 1 + oneIf(down || target.has(card.Trapped))
}

// woundsPerHit is the cost of one unsaved wound roll.
func (m model) woundsPerHit() int { return 1 + oneIf(m.has(card.MightyBlow)) }

// odds returns the chances that one die wounds and that it fails, with no
// single reroll or Might.
func (w woundRoll) odds() (success, failure float64) {
	if w.needs.First == 0 {
		return 0, 1
	}
	passing, total := 1, 1
	for _, number := range []int{w.needs.First, w.needs.Second} {
		if number == 0 {
			continue
		}
		faces := clamp(d6+1-(number-w.modifier), 0, d6)
		rerolled := 0
		for face := 1; face <= d6-faces; face++ {
			rerolled += oneIf(covers(w.reroll, face))
		}
		passing, total = passing*faces*(d6+rerolled), total*d6*d6
	}
	return float64(passing) / float64(total), float64(total-passing) / float64(total)
}

// covers reports whether a failed die that shows a face is rerolled.
func covers(reroll scenarios.Reroll, face int) bool {
	return reroll == scenarios.RerollFailures || reroll == scenarios.RerollOnes && face == 1
}
