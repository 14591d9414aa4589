package w40k

import (
	"fmt"
	"slices"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A notebook gathers notes, each once.
type notebook []solve.Note

func (n *notebook) addIf(applies bool, kind solve.NoteKind, format string, args ...any) {
	if !applies {
		return
	}
	if note := (solve.Note{Kind: kind, Text: fmt.Sprintf(format, args...)}); !slices.Contains(*n, note) {
		*n = append(*n, note)
	}
}

func notes(fight *w40k.Fight, assaults [2]assault) []solve.Note {
	var n notebook
	for _, a := range assaults {
		if len(a.weapons) == 0 {
			n.unarmed(fight, a)
			continue
		}
		n.readings(a)
		n.conditionalRules(a)
		n.policies(fight.Edition, a)
	}
	n.notModelled(fight, assaults)
	return n
}

func (a assault) any(test func(*weapon) bool) bool { return slices.ContainsFunc(a.weapons, test) }

func (a assault) has(name w40k.RuleName) bool { return anyHas(a.weapons, name) }

func (a assault) anyTarget(test func(w40k.Model) bool) bool {
	return slices.ContainsFunc(a.target, test)
}

func (n *notebook) unarmed(fight *w40k.Fight, a assault) {
	inAnyPhase := *fight
	inAnyPhase.Phase = w40k.AllPhases
	switch waiting := len(weaponsInUse(&inAnyPhase, a.firers)) > 0; {
	case a.side == defender:
		n.addIf(waiting, solve.Reading, "The defender has no weapon for the %s phase, so it does not strike back.", fight.Phase)
	case waiting:
		n.addIf(true, solve.Warning,
			"The attacker has no weapon for the %s phase, so it does nothing. A weapon with ws is melee, and any other is ranged.", fight.Phase)
	default:
		n.addIf(true, solve.Warning, "The attacker has no weapon in use, so it does nothing.")
	}
}

func (n *notebook) readings(a assault) {
	firer, target := sideNames[a.side], sideNames[1-a.side]
	n.addIf(true, solve.Reading,
		"A weapon's rolls are those needed at the start, against its first target; the percentages count rerolls, other than single ones.")
	n.addIf(len(a.weapons) > mostRows, solve.Reading,
		"Tables list the first %d of the %s's %d weapons; the odds count them all.", mostRows, firer, len(a.weapons))
	n.addIf(a.any((*weapon).melee) && a.any(func(w *weapon) bool { return !w.melee() }), solve.Reading,
		"The %s uses its ranged and its melee weapons in one activation; set phase to shooting or melee for one kind alone.", firer)

	leader := slices.IndexFunc(a.target, func(m w40k.Model) bool { return isCharacter(&m) })
	exposed := leader >= 0 && slices.ContainsFunc(a.target[leader:], func(m w40k.Model) bool { return !isCharacter(&m) })
	n.addIf(exposed, solve.Warning,
		"The %s lists a character before other models, so the character takes wounds first; list bodyguards before leaders.", target)
}

// conditionalRules says how the rules that wait on a condition fare.
func (n *notebook) conditionalRules(a assault) {
	firer, target := sideNames[a.side], sideNames[1-a.side]
	n.addIf(a.has(w40k.Precision) && !a.look.keywords["character"], solve.Reading,
		"Precision does nothing here: none of the %s's models has the keyword character.", target)
	for _, w := range a.weapons[:min(len(a.weapons), mostRows)] {
		n.addIf(len(w.anti)+len(w.bearerAnti) > 0 && w.antiNeeded(a.look) == impossible, solve.Reading,
			"Anti does nothing for %s: none of the %s's models has its keyword.", w.label, target)
		n.addIf(w.antiNeeded(a.look) < w.CriticalWound, solve.Reading,
			"By Anti, %s wounds critically on %d+.", w.label, w.antiNeeded(a.look))
	}
	n.addIf(a.any(func(w *weapon) bool { return (w.has(w40k.RapidFire) || w.has(w40k.Melta)) && !w.has(w40k.HalfRange) }),
		solve.Reading, "The %s's Rapid Fire and Melta add nothing for models without the rule half range.", firer)
	n.addIf(a.any(func(w *weapon) bool { return w.has(w40k.Lance) && !w.has(w40k.Charged) }),
		solve.Reading, "The %s's Lance adds nothing for models without the rule charged.", firer)
}

func (n *notebook) policies(edition w40k.Edition, a assault) {
	n.addIf(a.orderMatters(), solve.Policy, "Weapons are used in the order listed; another order may waste less damage.")
	n.addIf(len(a.target) > 1, solve.Policy, "Each wound goes to the first living model in the list, even if a later one is hurt.")
	n.addIf(a.has(w40k.Precision) && a.look.keywords["character"], solve.Policy,
		"Precision is always used, on the first living character in the list.")
	n.addIf(a.any(func(w *weapon) bool { return w.SingleHitRerolls+w.SingleWoundRerolls > 0 }), solve.Policy,
		"Single rerolls are spent on failed dice, and come back each round.")
	if edition != w40k.Eleventh {
		return
	}
	n.addIf(a.has(w40k.LethalHits), solve.Policy, "Lethal Hits are never declined; remove the rule to compare.")
	reduces := a.anyTarget(func(m w40k.Model) bool { return m.DamageReduction > 0 || hasRule(m.Rules, w40k.HalfDamage) })
	varies := a.any(func(w *weapon) bool {
		_, most := extremes(w.Damage)
		return w.has(w40k.DevastatingWounds) && (most > 1 && reduces || w.atHalfRange(w40k.Melta).Plus > 0)
	})
	n.addIf(varies, solve.Reading,
		"Sources differ on 11th edition's Devastating Wounds: here Melta adds to them, but half damage and damage reduction do not apply.")
}

// orderMatters reports whether another order of the weapons could change the odds.
func (a assault) orderMatters() bool {
	if len(a.weapons) < 2 {
		return false
	}
	first := defenceOf(&a.target[0])
	damage := a.weapons[0].damageText(first)
	return len(a.target) > 1 || first.wounds > 1 && a.any(func(w *weapon) bool { return w.damageText(first) != damage })
}

func (n *notebook) notModelled(fight *w40k.Fight, assaults [2]assault) {
	for side, a := range assaults {
		other := assaults[1-side]
		if fight.Edition != w40k.Classic {
			n.addIf(a.has(w40k.Charged) && a.any((*weapon).melee) && other.any(func(w *weapon) bool { return !w.melee() }),
				solve.NotModelled, "There is no Overwatch against the charge.")
			continue
		}
		n.addIf(len(a.weapons) > 0 && a.look.keywords["vehicle"], solve.NotModelled,
			"Vehicles have no armour values here; they are wounded by their Toughness.")
		n.addIf(a.any((*weapon).melee) && other.any((*weapon).melee), solve.NotModelled,
			"There are no initiative steps; each side strikes all at once, in the order set by first.")
	}
	n.addIf(fight.Edition == w40k.Classic && fight.Rounds > 1, solve.NotModelled, "There is no morale; a unit fights to its last model.")
	n.addIf(fight.Edition != w40k.Classic, solve.NotModelled, "Stratagems and army rules count only through the keys given.")
}
