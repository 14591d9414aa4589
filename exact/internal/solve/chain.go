package solve

// A chain lists every state that a fight can reach between rounds, with the
// chance of each move. Nodes are numbered from the start, nearest first.
type chain[S comparable] struct {
	budget *Budget
	game   Game[S]
	nodes  *Dist[node[S]] // used as an ordered set
	moves  [][]move       // nil where the fight is over
	count  int            // of moves
}

// A node is a state and the phase of the round to come, or 0 if it is over.
type node[S comparable] struct {
	state S
	phase int
}

type move struct {
	to     int
	chance float64
}

const (
	moveBytes = 16
	nodeBytes = 100 // for the lists that have one item a node
)

func explore[S comparable](budget *Budget, game Game[S], plan Plan) *chain[S] {
	c := &chain[S]{budget: budget, game: game, nodes: NewDist[node[S]](budget)}
	c.number(game.Start(), 1)
	began, played, waiting := budget.steps, 0, 1
	for i := 0; i < c.nodes.Len(); i++ {
		from := c.nodes.entries[i].state
		if from.phase == 0 {
			c.moves = append(c.moves, nil)
			continue
		}
		known := c.nodes.Len()
		c.moves = append(c.moves, c.movesFrom(from, plan.phase(from.phase+1)))
		for _, found := range c.nodes.entries[known:] {
			waiting += min(found.state.phase, 1)
		}
		played, waiting = played+1, waiting-1
		// Give up early if the states in sight are already too many. Later states
		// are nearer the end and find the caches full, so they cost less.
		if share := float64(waiting) / float64(played) / 4; played >= 16 {
			budget.Expect(share*float64(budget.steps-began), share*float64(c.count*moveBytes))
		}
	}
	return c
}

func (c *chain[S]) number(state S, phase int) int {
	if c.game.Over(state) {
		phase = 0
	}
	return c.nodes.index(node[S]{state, phase})
}

func (c *chain[S]) movesFrom(from node[S], nextPhase int) []move {
	held := c.budget.held
	after := c.game.Round(from.phase, Certain(c.budget, from.state))
	c.budget.held = held
	c.budget.Hold(nodeBytes + after.Len()*moveBytes)
	moves := make([]move, 0, after.Len())
	for state, chance := range after.All() {
		moves = append(moves, move{c.number(state, nextPhase), chance})
	}
	c.count += len(moves)
	return moves
}

// roundCost returns the most steps that a round of a walk can take.
func (c *chain[S]) roundCost() int64 { return int64(c.count + len(c.moves)) }

// A walk plays rounds by a chain's moves, with no call on the rules.
type walk[S comparable] struct {
	*chain[S]
	now, next   []float64 // the chance of each node
	ended, live []entry[S]
}

func (c *chain[S]) walk(live []entry[S], phase int) *walk[S] {
	w := &walk[S]{chain: c, now: make([]float64, len(c.moves)), next: make([]float64, len(c.moves))}
	for _, e := range live {
		w.now[c.number(e.state, phase)] = e.chance
	}
	return w
}

func (w *walk[S]) play(int) (ended, live []entry[S]) {
	w.budget.Spend(3 * len(w.now))
	next := w.next
	for i, chance := range w.now {
		if chance == 0 {
			continue
		}
		w.budget.Spend(10 + len(w.moves[i]))
		for _, m := range w.moves[i] {
			next[m.to] += float64(chance * m.chance)
		}
	}
	clear(w.now)
	w.now, w.next = next, w.now

	// The record keeps the last list of live states until it accepts this one.
	ended, live = w.ended[:0], make([]entry[S], 0, len(w.live))
	for i, chance := range next {
		switch {
		case chance < Negligible:
			next[i] = 0
		case w.moves[i] == nil:
			ended, next[i] = append(ended, entry[S]{w.nodes.entries[i].state.state, chance}), 0
		default:
			live = append(live, entry[S]{w.nodes.entries[i].state.state, chance})
		}
	}
	w.ended, w.live = ended, live
	return ended, live
}
