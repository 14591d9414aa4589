package mesbg

import (
	"slices"

	"fightsim/scenarios"
	"fightsim/scenarios/mesbg"
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// A profile is an entry with its rules read.
type profile struct {
	*mesbg.Model
	name   string
	in2024 bool

	support, banner, shielding, elvenMade bool
	trapped, cavalry, monster, charging   bool
	lance, bladesOfTheDead, rend          bool

	heroic, heroicStrike, heroicStrength, heroicDefence bool
	piercingStrike, feint, stab                         bool

	duelModifier, duelRerolls   int
	duelScores                  lanes.Faces
	woundModifier, woundRerolls int
	rerollWounds                scenarios.Reroll
	woundsPerBlow               int
}

func readProfiles(role string, entries []mesbg.Model, edition mesbg.Edition) []profile {
	profiles := make([]profile, len(entries))
	for i := range entries {
		p := &profiles[i]
		p.Model, p.in2024 = &entries[i], edition == mesbg.Edition2024
		p.name = trial.EntryName(role, p.Entry, i, len(entries))
		p.readRules()
		p.readDuelRules()
		p.readWoundRules()
	}
	return profiles
}

// has reports whether the model has any of the rules.
func (p *profile) has(rules ...mesbg.Rule) bool {
	return slices.ContainsFunc(rules, func(rule mesbg.Rule) bool { return slices.Contains(p.Rules, rule) })
}

func (p *profile) readRules() {
	p.support, p.banner, p.shielding = p.has(mesbg.Support), p.has(mesbg.Banner), p.has(mesbg.Shielding)
	p.elvenMade = p.has(mesbg.ElvenMade) && !p.shielding
	p.trapped, p.cavalry, p.monster = p.has(mesbg.Trapped), p.has(mesbg.Cavalry), p.has(mesbg.Monster)
	p.charging = p.cavalry && p.has(mesbg.Charging)
	p.lance = p.charging && p.has(mesbg.Lance)
	p.bladesOfTheDead, p.rend = p.has(mesbg.BladesOfTheDead), p.has(mesbg.Rend)
	p.heroicStrike, p.heroicStrength, p.heroicDefence = p.has(mesbg.HeroicStrike), p.has(mesbg.HeroicStrength), p.has(mesbg.HeroicDefence)
	p.heroic = p.heroicStrike || p.heroicStrength || p.heroicDefence || p.has(mesbg.HeroicCombat)
	p.piercingStrike, p.feint, p.stab = p.has(mesbg.PiercingStrike), p.has(mesbg.Feint), p.has(mesbg.Stab)
}

func (p *profile) readDuelRules() {
	p.duelModifier, p.duelRerolls = p.DuelModifier, p.SingleDuelRerolls
	if p.has(mesbg.LordOfTheWest) {
		p.duelRerolls++
	}
	unwieldy := p.has(mesbg.TwoHanded) && !p.has(mesbg.Burly)
	if unwieldy {
		p.duelModifier--
	}
	p.duelScores = lanes.FacesOf(d6, func(face int) int {
		score := face + p.duelModifier
		if unwieldy && p.in2024 && face == d6 {
			score++
		}
		return min(max(score, 1), d6)
	})
}

func (p *profile) readWoundRules() {
	p.woundModifier, p.woundRerolls, p.rerollWounds, p.woundsPerBlow = p.WoundModifier, p.SingleWoundRerolls, p.RerollWounds, 1
	if p.has(mesbg.TwoHanded) {
		p.woundModifier++
	}
	if p.has(mesbg.LordOfTheWest) {
		p.woundRerolls++
	}
	if p.has(mesbg.MightyBlow) {
		p.woundsPerBlow = 2
	}
	switch {
	case p.RerollWounds == scenarios.RerollFailures || p.has(mesbg.BaneOfKings, mesbg.Venom):
		p.rerollWounds = scenarios.RerollFailures
	case p.has(mesbg.Poison, mesbg.AncientEnemies, mesbg.Feint, mesbg.Stab):
		p.rerollWounds = scenarios.RerollOnes
	}
}

// attacks returns one model's Attacks, given whether its side's charge tells.
func (p *profile) attacks(charge bool) int {
	switch {
	case p.support:
		return 1
	case p.charging && charge:
		return p.Attacks + 1
	}
	return p.Attacks
}

func (p *profile) duelDice(charge bool) int {
	if p.shielding {
		return 2 * p.attacks(charge)
	}
	return p.attacks(charge)
}

func (p *profile) fallsToACharge() bool {
	const standsFirm = 6
	return !p.monster && p.Strength < standsFirm
}

// resistsTheDead is what Blades of the Dead read in place of Defence.
func (p *profile) resistsTheDead() int {
	if p.in2024 {
		return max(highestStat-p.Courage, 1)
	}
	return p.Courage
}

// squadSize is 1 if each of the entry's models has something of its own to
// spend, roll or aim, and otherwise all of them.
func (p *profile) squadSize() int {
	if p.Might > 0 || p.duelRerolls > 0 || p.woundRerolls > 0 || p.piercingStrike || p.feint || p.stab || p.rend {
		return 1
	}
	return p.Count
}
