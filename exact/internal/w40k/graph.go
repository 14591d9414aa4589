package w40k

import "fightsim/exact/internal/solve"

// A graph lists the states that the wounds of some pools can lead to, in the
// order in which they are found, and what one wound of each pool does to them.
type graph struct {
	budget  *solve.Budget
	states  []int
	numbers map[int]int // each state's index
	stages  []stage     // one for each pool
	bytes   int
}

// A stage is one pool's part of a graph.
type stage struct {
	moves   []move // in the order of the states that they leave
	reached int    // the number of states found by the end of the pool
}

// A move leads from one state's index to another's.
type move struct {
	from, to int
	chance   float64
}

func newGraph(budget *solve.Budget) *graph {
	budget.Spend(200)
	return &graph{budget: budget, numbers: map[int]int{}}
}

func (g *graph) hold(bytes int) {
	g.budget.Spend(bytes)
	g.budget.Hold(bytes)
	g.bytes += bytes
}

func (g *graph) free() { g.budget.Release(g.bytes) }

// number returns a state's index, adding the state if it is new.
func (g *graph) number(state int) int {
	i, known := g.numbers[state]
	if !known {
		g.hold(100)
		i = len(g.states)
		g.numbers[state], g.states = i, append(g.states, state)
	}
	return i
}

// extend adds the stage of a pool that deals at most so many of one blow.
func (g *graph) extend(wound *blow, most int) {
	var moves []move
	g.hold(64)
	from := 0
	for range most {
		for known := len(g.states); from < known; from++ {
			model, losses := wound.landing(g.states[from], anyCharacter)
			g.hold(60 * len(losses))
			for _, loss := range losses {
				to := g.number(model.after(g.states[from], loss.Value))
				if last := len(moves) - 1; last >= 0 && moves[last].from == from && moves[last].to == to {
					moves[last].chance += loss.Chance
				} else {
					moves = append(moves, move{from, to, loss.Chance})
				}
			}
		}
	}
	g.stages = append(g.stages, stage{moves, len(g.states)})
}

// towards returns the part of the graph from which one state can be reached.
func (g *graph) towards(goal int) *graph {
	leads := make([]bool, len(g.states))
	leads[g.numbers[goal]] = true
	for i := len(g.stages) - 1; i >= 0; i-- {
		moves := g.stages[i].moves
		for grew := true; grew; {
			grew = false
			g.budget.Spend(10 + 3*len(moves))
			for j := len(moves) - 1; j >= 0; j-- {
				if m := moves[j]; leads[m.to] && !leads[m.from] {
					leads[m.from], grew = true, true
				}
			}
		}
	}

	part := newGraph(g.budget)
	before := make([]int, len(g.states)+1) // how many earlier states are kept
	g.budget.Spend(5 * len(g.states))
	for i, state := range g.states {
		if leads[i] {
			part.number(state)
		}
		before[i+1] = len(part.states)
	}
	for _, s := range g.stages {
		var moves []move
		for _, m := range s.moves {
			if leads[m.from] && leads[m.to] {
				moves = append(moves, move{before[m.from], before[m.to], m.chance})
			}
		}
		part.hold(64 + 40*len(moves))
		part.stages = append(part.stages, stage{moves, before[s.reached]})
	}
	return part
}
