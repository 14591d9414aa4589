package mesbg

import (
	"cmp"

	"fightsim/exact/internal/solve"
)

// A lead compares the sides: +1 if the attacker has the better of it, -1 if the
// defender has, and 0 if they are level.
type lead = int

// A verdict is the end of a duel, short of any roll-off.
type verdict struct {
	lead        lead
	payer, hand int // the side and hand that pay
	might       int
}

// A matchup is all that a duel's verdict depends on.
type matchup struct {
	rolls [2]*roll
	fight lead
}

// A decided fight is one whose duel has been paid for and won.
type decided struct {
	sides  state
	winner int
}

// lowReach is the reach up to which a level side risks its best die.
const lowReach = 3

// duel adds the ends of a duel to next.
func (g *game) duel(sides state, chance float64, next *solve.Dist[decided]) {
	lines := [2]*line{g.lineOf(sides[attacker]), g.lineOf(sides[defender])}
	g.budget.Spend(400)
	for i, share := range fightLeads(lines) {
		if share == 0 {
			continue
		}
		for v, likelihood := range g.verdictsOf(matchup{[2]*roll{lines[attacker].roll, lines[defender].roll}, i - 1}).all(g.budget) {
			paid, payer := sides, lines[v.payer].owners[v.hand]
			paid[v.payer] = g.paying(sides[v.payer], payer.at, payer.model, v.might)
			for winner, wins := range winChances(v.lead, lines) {
				next.Add(decided{paid, winner}, chance*share*likelihood*wins)
			}
		}
	}
}

// fightLeads returns the chances that the lead in Fight is -1, 0 and +1.
func fightLeads(lines [2]*line) (chances [3]float64) {
	for ours, chance := range lines[attacker].fight {
		if chance == 0 {
			continue
		}
		for theirs, share := range lines[defender].fight {
			chances[1+cmp.Compare(ours, theirs)] += float64(chance * share)
		}
	}
	return chances
}

func winChances(ahead lead, lines [2]*line) [2]float64 {
	if ahead != 0 {
		return [2]float64{float64(oneIf(ahead > 0)), float64(oneIf(ahead < 0))}
	}
	ours, theirs := float64(1+oneIf(lines[attacker].elven)), float64(1+oneIf(lines[defender].elven))
	return [2]float64{ours / (ours + theirs), theirs / (ours + theirs)}
}

func (g *game) verdictsOf(m matchup) table[verdict] {
	return g.verdicts.get(g.budget, m, func() table[verdict] {
		g.budget.Expect(float64(len(*m.rolls[attacker]))*float64(len(*m.rolls[defender]))*20, 0)
		verdicts := solve.NewDist[verdict](g.budget)
		for _, ours := range *m.rolls[attacker] {
			for _, theirs := range *m.rolls[defender] {
				g.finish([2]*stand{ours.state, theirs.state}, m.fight, ours.chance*theirs.chance, verdicts)
			}
		}
		return tableOf(g.budget, verdicts)
	})
}

// finish plays out the rerolls that depend on the standing.
func (g *game) finish(stands [2]*stand, fight lead, chance float64, verdicts *solve.Dist[verdict]) {
	g.budget.Spend(20)
	ahead := cmp.Or(cmp.Compare(stands[attacker].reach, stands[defender].reach), fight)
	behind := oneIf(ahead > 0) // if level, the attacker
	for _, mover := range [2]int{behind, 1 - behind} {
		s := stands[mover]
		mayRisk := ahead != 0 && mover == behind || ahead == 0 && s.reach <= lowReach
		if s.next == nil || !s.spare && !mayRisk {
			continue
		}
		for _, after := range s.next {
			stands[mover] = after.state
			g.finish(stands, fight, chance*after.chance, verdicts)
		}
		return
	}
	verdicts.Add(settle(stands, ahead, fight), chance)
}

// settle says who pays Might, and how much.
func settle(stands [2]*stand, ahead, fight lead) verdict {
	payer := oneIf(ahead < 0 || ahead == 0 && stands[defender].top < stands[attacker].top)
	// A tie is enough when level, and for the side with the higher Fight.
	needed := stands[1-payer].top + oneIf(ahead != fight && ahead != 0)
	if stands[payer].top >= needed {
		return verdict{lead: ahead}
	}
	cheapest := stands[payer].offers[needed-1]
	return verdict{ahead, payer, int(cheapest.hand), needed - int(cheapest.score)}
}
