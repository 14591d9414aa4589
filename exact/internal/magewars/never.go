package magewars

import (
	"fmt"
	"slices"

	"fightsim/exact/internal/solve"
	card "fightsim/scenarios/magewars"
)

var sideNames = [2]string{attacker: "attacker", defender: "defender"}

// neverFromStart returns why the fight cannot end, if the cards alone show it.
func (g *game) neverFromStart() (never *solve.Uncapped) {
	g.budget.Fits(0.1, func() {
		if why := g.stalemate(g.Start()); why != "" {
			never = &solve.Uncapped{Endless: true, Reason: "the fight never ends: " + why}
		}
	})
	return never
}

// Stuck implements [solve.Prover].
func (g *game) Stuck(s state) bool { return g.stalemate(s) != "" }

// WhyEndless implements [solve.Explainer].
func (g *game) WhyEndless(stuck state) string {
	why := g.stalemate(stuck)
	if why == "" {
		return solve.NoKillingRun
	}
	for side, team := range g.teams {
		for index, c := range team.creatures {
			alive, b := g.at(stuck, place{side, index})
			if alive == nil && len(c.allAttacks()) > 0 {
				return fmt.Sprintf("once %s has fallen, %s", g.name(side, c), why)
			}
			if weak := g.marksOf(b).weak; weak > 0 {
				return fmt.Sprintf("once %s has %d Weak, %s", g.name(side, c), weak, why)
			}
		}
	}
	return why
}

// hasNegligibleRolls reports whether so many dice are rolled in a round that the
// best rolls are too rare for a float64, and so are missing from the chain.
func (g *game) hasNegligibleRolls() bool {
	const mostDice = 380 // 6^-380 is about solve.Negligible
	dice := 0
	for _, team := range g.teams {
		for _, c := range team.entries {
			for _, a := range c.allAttacks() {
				dice += c.Count * (a.Dice*a.Strikes + a.Bonus)
			}
		}
	}
	return dice > mostDice
}

// stalemate returns why neither side can be killed from a state on, or "" if
// either perhaps can. It is never wrong, and lists no states.
func (g *game) stalemate(s state) string {
	var reasons [2]string
	for side := range reasons {
		if reasons[side] = g.whySideIsSafe(s, side); reasons[side] == "" {
			return ""
		}
	}
	switch {
	case !g.teams[attacker].attacks && !g.teams[defender].attacks:
		return "no creature has an attack"
	case !g.teams[defender].strikes():
		return reasons[defender]
	case !g.teams[attacker].strikes():
		return reasons[attacker]
	default:
		return reasons[defender] + "; and " + reasons[attacker]
	}
}

// A foe is a living enemy, and the Weak markers that it will have at least.
type foe struct {
	*creature
	weak int
}

// whySideIsSafe returns why one of a side's creatures cannot be killed, or "".
func (g *game) whySideIsSafe(s state, side int) string {
	if c := g.teams[side].lifeless; c != nil {
		return g.name(side, c) + " has no life, so it cannot die"
	}
	g.budget.Spend(rowSteps * len(g.teams[enemyOf(side)].creatures))
	var foes []foe
	for index := range g.teams[enemyOf(side)].creatures {
		if c, b := g.at(s, place{enemyOf(side), index}); c != nil {
			foes = append(foes, foe{c, g.marksOf(b).weak})
		}
	}
	for index := range g.teams[side].creatures {
		if c, b := g.at(s, place{side, index}); c != nil {
			if why := g.whySafe(g.name(side, c), c, b, foes); why != "" {
				return why
			}
		}
	}
	return ""
}

// whySafe returns why a creature outlasts its foes' best rolls for ever, or "".
func (g *game) whySafe(name string, c *creature, b body, foes []foe) string {
	m := g.marksOf(b)
	if m.rot+m.burn > 0 {
		return ""
	}
	worst := threat{target: c, corrode: m.corrode, untouchable: c.Defense == 1 && c.DefenseUses == card.Unlimited}
	worst.untouchable = worst.untouchable && m.dazes() == 0 && !m.stunned() && !slices.ContainsFunc(foes, func(f foe) bool {
		g.budget.Spend(rowSteps)
		return slices.ContainsFunc(f.allAttacks(), func(a *attack) bool { return a.unavoidable })
	})
	provoked := countFunc(c.attacks, func(a *attack) bool { return !a.ranged })
	fromAttacks, fromCounters := 0, 0
	for _, f := range foes {
		g.budget.Spend(rowSteps * (1 + len(f.attacks)))
		for _, a := range f.attacks {
			fromAttacks += worst.of(a, f.weak)
		}
		if f.counter != nil && provoked > 0 {
			fromCounters = max(fromCounters, provoked*worst.of(f.counter, f.weak))
		}
		if most := fromAttacks + fromCounters; worst.lasting || most > c.Regenerate || c.diesAt(b.damage+most) {
			return ""
		}
	}
	switch most := fromAttacks + fromCounters; {
	case most > 0:
		return fmt.Sprintf("the best rolls deal %s %d damage a round, and it regenerates %d", name, most, c.Regenerate)
	case !worst.struck:
		return "nothing strikes " + name
	case worst.untouchable:
		return name + " avoids every strike, with a Defense of 1+ and unlimited uses"
	case c.resilient:
		return "even the best roll deals no damage to " + name + ", which is Resilient and has Veteran's Belt"
	default:
		return "even the best roll deals no damage to " + name + ", which has armor and Veteran's Belt"
	}
}

// A threat sums up the worst that attacks can do to a target.
type threat struct {
	target      *creature
	corrode     int
	untouchable bool // its Defense cannot fail

	struck  bool
	lasting bool // it can gain a marker whose harm piles up
}

// of returns the most damage that an attack can deal.
func (t *threat) of(a *attack, weak int) int {
	t.struck = true
	if t.untouchable {
		return 0
	}
	for _, e := range a.effectsOn(t.target) {
		for _, gain := range e.markers {
			harmless := gain.marker == card.Weak || gain.marker == card.Daze || gain.marker == card.Stun
			t.lasting = t.lasting || !harmless && !t.target.immuneTo(gain.marker)
		}
	}
	return a.poolAt(t.target, true, weak, t.corrode).best() + (a.Strikes-1)*a.poolAt(t.target, false, weak, t.corrode).best()
}

func countFunc[T any](all []T, test func(T) bool) (count int) {
	for _, each := range all {
		if test(each) {
			count++
		}
	}
	return count
}

// name returns what to call a creature in a sentence.
func (g *game) name(side int, c *creature) string {
	switch {
	case c.Name != "":
		return c.Name
	case len(g.teams[side].entries) == 1:
		return "the " + sideNames[side]
	default:
		return fmt.Sprintf("%s %d", sideNames[side], c.entry+1)
	}
}
