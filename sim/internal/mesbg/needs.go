package mesbg

import "fightsim/sim/internal/lanes"

// needs is what a wound roll must score: 5+ is {5, 0} and 6/4+ is {6, 4}.
type needs struct {
	first, second lanes.Vec
	impossible    lanes.Mask
}

// The wound chart, by Defence − Strength from −2 to 8.
var (
	firstOnChart  = []int{3, 4, 4, 5, 5, 6, 6, 6, 6, 6, beyondAnyDie}
	secondOnChart = []int{0, 0, 0, 0, 0, 0, 0, 4, 5, 6, 0}
)

const beyondAnyDie = d6 + 1

func chart(defence, strength lanes.Vec) needs {
	column := defence.Plus(lanes.Of(2)).Minus(strength)
	first := column.Lookup(firstOnChart)
	return needs{first, column.Lookup(secondOnChart), first.Equals(lanes.Of(beyondAnyDie))}
}

// needsAgainst returns the wound roll before modifiers. The target's Heroic
// Defence holds in the defended lanes.
func (p *profile) needsAgainst(t *target, strength lanes.Vec, defended lanes.Mask) needs {
	var n needs
	switch {
	case p.Needs.First > 0:
		n = needs{first: lanes.Of(p.Needs.First), second: lanes.Of(p.Needs.Second)}
	case p.rend:
		n = chart(t.place.Get().Lookup(t.strengths), strength)
	case p.bladesOfTheDead:
		n = chart(t.place.Get().Lookup(t.resistsTheDead), strength)
	default:
		n = chart(t.defence.Get(), strength)
	}
	if p.WoundsOn > 0 {
		fixed := lanes.Of(p.WoundsOn)
		harder := n.first.Above(fixed).Or(n.second.Positive()).Unless(defended)
		n = needs{harder.Pick(fixed, n.first), harder.Pick(zero, n.second), n.impossible.Unless(harder)}
	}
	n.first = defended.Pick(lanes.Of(d6), n.first)
	if p.in2024 && defended.Any() {
		n.second = defended.And(n.second.Positive()).Pick(lanes.Of(d6), n.second)
	}
	return n
}
