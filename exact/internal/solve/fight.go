package solve

// chainShare is the part of the budget that the chain may use before the
// capped rounds, which matter more, have had their turn.
const chainShare = 0.3

// Fight plays a game for as many of the plan's rounds as fit the budget. If not
// even one does, it stops as the budget's own methods do.
func Fight[S comparable](budget *Budget, game Game[S], plan Plan) *Result {
	record := newRecord(budget, game, plan)
	var live survivors[S] = &pushed[S]{budget, game, Certain(budget, game.Start())}
	record.play(live)
	if plan.Rounds <= 1 {
		return record.result()
	}

	uncapped := plan.Uncapped
	var moves *chain[S]
	findLength := func() {
		if moves == nil {
			moves = explore(budget, game, plan)
		}
		if uncapped == nil {
			uncapped = moves.length()
		}
	}
	if uncapped == nil || plan.Rounds > fewRounds {
		budget.Fits(chainShare, findLength)
	}
	if moves != nil && moves.roundCost() < fewRounds*record.lastCost {
		budget.Fits(1, func() { live = moves.walk(record.live, plan.phase(2)) })
	}
	budget.Fits(1, func() {
		for record.rounds < plan.Rounds {
			record.play(live)
		}
	})

	result := record.result()
	if uncapped == nil && !budget.Fits(1, findLength) {
		uncapped = &Uncapped{Reason: "the fight with no round limit is too large for the exact budget"}
	}
	result.Uncapped = uncapped
	return result
}

// fewRounds is about as many as can be played for the cost of listing every
// state's moves.
const fewRounds = 20

// survivors holds the chance of each state in which the fight goes on.
type survivors[S comparable] interface {
	// play plays round r, and returns the states that it ends the fight in and
	// those that go on. Both hold until a later round has been played in full.
	play(r int) (ended, live []entry[S])
}

// pushed plays each round through the game's rules.
type pushed[S comparable] struct {
	budget *Budget
	game   Game[S]
	live   *Dist[S]
}

func (p *pushed[S]) play(r int) (ended, live []entry[S]) {
	held := p.budget.held - int64(p.live.bytes)
	p.budget.Hold(p.live.bytes) // the record still has these states if the game frees them
	after := p.game.Round(r, p.live)
	p.budget.held = held + int64(after.bytes)

	next := NewDist[S](p.budget)
	ended = after.entries[:0]
	for _, e := range after.entries {
		if p.game.Over(e.state) {
			ended = append(ended, e)
		} else {
			next.Add(e.state, e.chance)
		}
	}
	p.budget.Release(after.bytes)
	p.live = next
	return ended, next.entries
}
