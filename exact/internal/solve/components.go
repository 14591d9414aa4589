package solve

import (
	"math"
	"slices"
)

// components splits the nodes that can be reached from node 0 into groups that
// can all reach each other, each in rising order. A group comes after every
// group that it leads to. This is Tarjan's algorithm, with a stack of its own
// because a chain can be millions of nodes deep.
func components(moves [][]move) [][]int {
	type visit struct{ node, nextMove, order, openAt int }
	const grouped = math.MaxInt
	var (
		groups  [][]int
		path    []visit
		open    []int
		visited int
		lowest  = make([]int, len(moves)) // the earliest open visit that a node reaches; 0 if unseen
	)
	enter := func(node int) {
		visited++
		lowest[node] = visited
		path = append(path, visit{node: node, order: visited, openAt: len(open)})
		open = append(open, node)
	}
	for enter(0); len(path) > 0; {
		v := &path[len(path)-1]
		if v.nextMove < len(moves[v.node]) {
			if to := moves[v.node][v.nextMove].to; lowest[to] == 0 {
				enter(to)
			} else {
				lowest[v.node] = min(lowest[v.node], lowest[to])
				v.nextMove++
			}
			continue
		}
		if lowest[v.node] == v.order {
			group := slices.Sorted(slices.Values(open[v.openAt:]))
			for _, node := range group {
				lowest[node] = grouped
			}
			groups, open = append(groups, group), open[:v.openAt]
		}
		path = path[:len(path)-1]
	}
	return groups
}
