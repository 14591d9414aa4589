package mesbg

import (
	"slices"

	"fightsim/scenarios"
	card "fightsim/scenarios/mesbg"
)

// The sides, as indexes.
const (
	attacker = 0
	defender = 1
)

// The dice that rules call for, and the cap on Fight, Strength and Defence.
const (
	d3      = 3
	d6      = 6
	topStat = 10
)

var heroicActions = []card.Rule{card.HeroicStrike, card.HeroicStrength, card.HeroicDefence, card.HeroicCombat}

// A profile is one entry of a fight, with what its rules add to its keys.
type profile struct {
	*card.Model
	side, entry int
	alone       bool // the only entry of its side
	modern      bool // the 2024 edition

	support, shielding, stabs, pierces bool

	action       card.Rule // its heroic action, if any
	duelDie      duelDie
	duelRerolls  int
	woundRerolls int
	reroll       scenarios.Reroll
	// meetsInfantry says that no engaged enemy is cavalry, so a charge counts.
	meetsInfantry bool
}

func profilesOf(fight *card.Fight) (profiles [2][]*profile) {
	sides := [2][]card.Model{fight.Attacker, fight.Defender}
	for side, models := range sides {
		meetsCavalry := slices.ContainsFunc(sides[1-side], func(enemy card.Model) bool {
			return slices.Contains(enemy.Rules, card.Cavalry) && !slices.Contains(enemy.Rules, card.Support)
		})
		for entry := range models {
			p := &profile{
				Model: &models[entry], side: side, entry: entry, alone: len(models) == 1,
				modern: fight.Edition == card.Edition2024, meetsInfantry: !meetsCavalry,
			}
			p.readRules()
			profiles[side] = append(profiles[side], p)
		}
	}
	return profiles
}

func (p *profile) readRules() {
	p.support, p.shielding = p.has(card.Support), p.has(card.Shielding)
	p.stabs, p.pierces = p.has(card.Stab), p.has(card.PiercingStrike)
	if i := slices.IndexFunc(heroicActions, p.has); i >= 0 {
		p.action = heroicActions[i]
	}

	unwieldy := p.has(card.TwoHanded) && !p.has(card.Burly)
	p.duelDie = duelDie{modifier: p.DuelModifier - oneIf(unwieldy), extraOnSix: oneIf(unwieldy && p.modern)}

	lord := oneIf(p.has(card.LordOfTheWest))
	p.duelRerolls, p.woundRerolls = p.SingleDuelRerolls+lord, p.SingleWoundRerolls+lord
	switch {
	case p.RerollWounds == scenarios.RerollFailures || p.hasAny(card.BaneOfKings, card.Venom):
		p.reroll = scenarios.RerollFailures
	case p.RerollWounds == scenarios.RerollOnes || p.hasAny(card.Poison, card.AncientEnemies, card.Feint, card.Stab):
		p.reroll = scenarios.RerollOnes
	default:
		p.reroll = scenarios.RerollNone
	}
}

func (p *profile) has(rule card.Rule) bool { return slices.Contains(p.Rules, rule) }

func (p *profile) hasAny(rules ...card.Rule) bool { return slices.ContainsFunc(rules, p.has) }

// fresh returns one of the entry's models as it enters the fight.
func (p *profile) fresh() model {
	return model{
		profile: p, wounds: p.Wounds, might: p.Might, fate: p.Fate,
		charging: p.has(card.Cavalry) && p.has(card.Charging),
	}
}

// A model is one living model as it stands.
type model struct {
	*profile
	wounds, might, fate int
	heroic              bool // it has paid for its heroic action this round
	charging            bool // it is cavalry that charged, and this is round 1
}

// called returns the model once it has paid for its heroic action, if it can.
func (m model) called() model {
	if m.action != "" && m.might > 0 {
		m.might, m.heroic = m.might-1, true
	}
	return m
}

// rested returns the model without what lasts only for a round.
func (m model) rested() model {
	m.heroic, m.charging = false, false
	return m
}

func (m model) calls(action card.Rule) bool { return m.heroic && m.action == action }

func (m model) mightFor(use card.Spend) int {
	if m.SpendMight == nil || slices.Contains(m.SpendMight, use) {
		return m.might
	}
	return 0
}

func (m model) knocksDown() bool { return m.charging && m.meetsInfantry }

func (m model) attacks() int {
	if m.support {
		return 1
	}
	return m.Attacks + oneIf(m.knocksDown())
}

func (m model) duelDice() int { return m.attacks() * (1 + oneIf(m.shielding)) }

func (m model) strikes() int { return m.attacks() * oneIf(!m.shielding) }

// fights lists the Fight values that the model may have this round. Each is as
// likely as the next.
func (m model) fights() []int {
	values := []int{m.Fight}
	if m.calls(card.HeroicStrike) && m.modern {
		values = plusDie(values, d3, +1)
	} else if m.calls(card.HeroicStrike) {
		values = plusDie(values, d6, +1)
	}
	if m.has(card.Feint) {
		values = plusDie(values, d3, -1)
	}
	return heldToStat(values)
}

// strengths lists, in the same way, the Strengths that it may strike with.
func (m model) strengths() []int {
	values := []int{m.Strength + oneIf(m.pierces)}
	if m.calls(card.HeroicStrength) && !m.modern {
		values = plusDie(values, d3, +1)
	} else if m.calls(card.HeroicStrength) && !m.has(card.Rend) {
		values[0] += m.Strength
	}
	return heldToStat(values)
}

func plusDie(values []int, sides, sign int) (sums []int) {
	for _, value := range values {
		for face := 1; face <= sides; face++ {
			sums = append(sums, value+sign*face)
		}
	}
	return sums
}

func heldToStat(values []int) []int {
	for i, value := range values {
		values[i] = clamp(value, 1, topStat)
	}
	return values
}
