package solve

const (
	// lengthError is the largest part of a mean length that may go uncounted.
	lengthError = 1e-13
	// mostSweeps is the most periods in which the fights from all states together
	// must be halved; a slower fight is better left to the chain.
	mostSweeps = 200
)

// A tail finds a mean length by playing on, as the sum over all rounds of the
// chance that the round is begun. That costs far less than a chain where each
// state has many moves, but suits only fights that are soon over.
type tail[S comparable] struct {
	budget *Budget
	game   Game[S]
	plan   Plan

	played int
	live   field[S]
	mean   float64 // of the rounds played so far
}

// length plays on until the fights that are left cannot matter. It reports false
// if it cannot show that they are soon over.
func (t tail[S]) length() (mean float64, ok bool) {
	if t.live.count == 0 {
		return t.mean, true
	}
	rounds := t.playerOf(t.live.states(), false)
	playRound := func() {
		t.played, t.mean = t.played+1, t.mean+t.live.chance
		_, t.live = rounds.play(t.played)
	}
	for t.played < t.plan.Opening {
		playRound()
	}
	longest, ok := t.longestMean(t.reachable())
	for ok && t.live.chance*longest > lengthError*t.mean {
		for range max(1, t.plan.Period) {
			playRound()
		}
	}
	return t.mean, ok
}

// playerOf returns a player for some states, at their own chances or all at 1.
func (t tail[S]) playerOf(states []entry[S], even bool) *byRules[S] {
	live := NewDist[S](t.budget)
	for _, e := range states {
		if even {
			e.chance = 1
		}
		live.Add(e.state, e.chance)
	}
	return &byRules[S]{t.budget, t.game, live}
}

// playPeriod plays one of each kind of round.
func (t tail[S]) playPeriod(rounds *byRules[S]) (live field[S]) {
	for r := range max(1, t.plan.Period) {
		_, live = rounds.play(t.played + 1 + r)
	}
	return live
}

// reachable returns every state that the fight can be in after whole periods.
func (t tail[S]) reachable() []entry[S] {
	all := NewNumbering[S](t.budget)
	for found := t.live.states(); ; {
		known := all.Len()
		for _, e := range found {
			all.Number(e.state)
		}
		if all.Len() == known {
			return all.table.entries
		}
		rounds := t.playerOf(all.table.entries[known:], true)
		found = t.playPeriod(rounds).states()
		rounds.live.Free()
	}
}

// longestMean returns a bound on the mean length from any of some states, which
// lead to no others. It starts a fight in each. Once under half a fight goes on
// in all, after n rounds, each has ended with a chance over 1/2, and would again
// in every further n rounds; so none has a mean above 2n.
func (t tail[S]) longestMean(states []entry[S]) (rounds float64, ok bool) {
	all := t.playerOf(states, true)
	defer func() { all.live.Free() }()
	for sweeps := 1; sweeps <= mostSweeps; sweeps++ {
		if t.playPeriod(all).chance < 0.5 {
			return float64(2 * sweeps * max(1, t.plan.Period)), true
		}
	}
	return 0, false
}
