package solve

// A player holds the chance of each state in which the fight goes on.
type player[S comparable] interface {
	// play plays round r, and returns the states in which that ends the fight
	// and those that go on. The second lasts until the next round but one.
	play(r int) (ended []entry[S], live field[S])
}

// A field is the fights that go on. Their states are listed only on demand,
// since most rounds need no more than the totals.
type field[S comparable] struct {
	count  int
	chance float64
	states func() []entry[S]
}

func fieldOf[S comparable](states []entry[S]) field[S] {
	f := field[S]{count: len(states), states: func() []entry[S] { return states }}
	for i := range states {
		f.chance += states[i].chance
	}
	return f
}

func start[S comparable](game Game[S]) field[S] {
	return fieldOf([]entry[S]{{game.Start(), 1}})
}

// byRules plays each round by calling the game.
type byRules[S comparable] struct {
	budget *Budget
	game   Game[S]
	live   *Dist[S]
}

func (p *byRules[S]) play(r int) (ended []entry[S], live field[S]) {
	var after *Dist[S]
	before := p.live.bytes
	p.budget.Briefly(func() {
		p.budget.Hold(before) // the record still has these states if the game frees them
		after = p.game.Round(r, p.live)
	})
	p.budget.Hold(after.bytes)

	next := NewDist[S](p.budget)
	ended = after.entries[:0]
	for _, e := range after.entries {
		if p.game.Over(e.state) {
			ended = append(ended, e)
		} else {
			next.Add(e.state, e.chance)
		}
	}
	p.budget.Release(before + after.bytes)
	p.live = next
	return ended, fieldOf(next.entries)
}

// byChain plays each round by the moves that a chain has listed.
type byChain[S comparable] struct {
	*chain[S]
	now, spare []float64 // the chance of each node
	ended      []entry[S]
}

// player returns a player for the fights in live, whose next round is of that
// phase.
func (c *chain[S]) player(live field[S], phase int) *byChain[S] {
	p := &byChain[S]{chain: c, now: make([]float64, len(c.moves)), spare: make([]float64, len(c.moves))}
	for _, e := range live.states() {
		// A state on the edge of negligible may have missed the chain.
		if i := c.number(e.state, phase); i < len(p.now) {
			p.now[i] = e.chance
		}
	}
	return p
}

func (p *byChain[S]) play(int) (ended []entry[S], live field[S]) {
	p.budget.Spend(100 + 3*len(p.now))
	next := p.spare
	clear(next)
	for i, chance := range p.now {
		if chance > 0 {
			p.budget.Spend(5 + len(p.moves[i]))
			for _, m := range p.moves[i] {
				next[m.to] += float64(chance * m.chance)
			}
		}
	}
	p.now, p.spare, p.ended = next, p.now, p.ended[:0]

	for i, chance := range next {
		switch {
		case chance < Negligible:
			next[i] = 0
		case p.moves[i] == nil:
			p.ended, next[i] = append(p.ended, entry[S]{p.nodes.At(i).state, chance}), 0
		default:
			live.count++
			live.chance += chance
		}
	}
	live.states = func() []entry[S] { return p.list(next) }
	return p.ended, live
}

func (p *byChain[S]) list(chances []float64) (states []entry[S]) {
	for i, chance := range chances {
		if chance > 0 {
			states = append(states, entry[S]{p.nodes.At(i).state, chance})
		}
	}
	return states
}
