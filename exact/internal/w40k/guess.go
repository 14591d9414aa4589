package w40k

// fireByGuessing takes each state in turn as a guess at the middle: the target
// once all the ordinary wounds are dealt. Devastating wounds then need not
// wait, since they can be dealt at once to a second copy of the target that
// starts from the middle. Rows follow the first copy and columns the second,
// and only the row that bears the guess out is kept. The work grows with the
// cube of the target's states, but only with the sum of the pools' sizes.
func (v volley) fireByGuessing(start, middles *sheet) *sheet {
	after := start.blank()
	for middle := range middles.rows() {
		g := v.newGuess(middle)
		now := newSheet(start.budget, len(g.ends))
		now.span(start.first, start.last())
		for state, row := range start.rows() {
			now.row(state)[0] = row[0]
		}
		now.dropAbove(middle)
		for i, f := range v {
			before := now
			now = g.resolve(f, g.moves[i], before)
			before.free()
		}
		if now.count > 0 && now.last() == middle {
			for column, chance := range now.row(middle) {
				after.span(g.ends[column], g.ends[column])
				after.row(g.ends[column])[0] += chance
			}
		}
		now.free()
		start.budget.Release(g.bytes)
	}
	after.trim()
	return after
}

// A guess is one middle, and where devastating wounds can lead from it.
type guess struct {
	middle int
	ends   []int    // the state that each column stands for
	moves  [][]move // what one devastating wound does, for each pool
	bytes  int
}

// A move leads from one column to another.
type move struct {
	from, to int
	chance   float64
}

func (v volley) newGuess(middle int) *guess {
	g := &guess{middle: middle, ends: []int{middle}, moves: make([][]move, len(v))}
	columns := map[int]int{middle: 0}
	for i, f := range v {
		if f.late == nil {
			continue
		}
		// Each pass finds the moves from the states that one wound fewer can reach.
		from := 0
		for range f.tally(f.conditions).counts.width - 1 {
			for known := len(g.ends); from < known; from++ {
				g.addMoves(&g.moves[i], f.late, from, columns)
			}
		}
	}
	return g
}

func (g *guess) addMoves(moves *[]move, wound *blow, from int, columns map[int]int) {
	const moveBytes = 100 // with room to grow, and a new column's place in the map
	model, losses := wound.landing(g.ends[from], anyCharacter)
	wound.target.budget.Spend(60 * len(losses))
	wound.target.budget.Hold(moveBytes * len(losses))
	g.bytes += moveBytes * len(losses)
	for _, loss := range losses {
		end := model.after(g.ends[from], loss.Value)
		to, known := columns[end]
		if !known {
			to = len(g.ends)
			columns[end], g.ends = to, append(g.ends, end)
		}
		if last := len(*moves) - 1; last >= 0 && (*moves)[last].from == from && (*moves)[last].to == to {
			(*moves)[last].chance += loss.Chance
		} else {
			*moves = append(*moves, move{from, to, loss.Chance})
		}
	}
}

// resolve deals a pool's ordinary wounds to the rows and its devastating ones
// to the columns.
func (g *guess) resolve(f firing, moves []move, start *sheet) *sheet {
	strike := f.bands[0].aimed(anyCharacter)
	ordinaryWound := func(into, from *sheet) {
		strike(into, from)
		into.dropAbove(g.middle) // wounds are never undone
	}
	after, t := start.blank(), f.tally(f.conditions)
	if f.late == nil {
		dealt := deal(ordinaryWound, start, t.counts)
		after.add(dealt[0], 1)
		dealt.free()
	}
	for _, part := range t.unsorted {
		dealt := eitherWound(ordinaryWound, moves, part.lateShare).owed(deal(ordinaryWound, start, part.counts))
		after.add(dealt, 1)
		dealt.free()
	}
	return after
}

// eitherWound is a wound that is devastating with a given chance.
func eitherWound(ordinaryWound step, moves []move, lateShare float64) step {
	return func(into, from *sheet) {
		ordinaryWound(into, from)
		if from.count == 0 {
			return
		}
		from.budget.Spend(len(into.cells))
		for i := range into.cells {
			into.cells[i] *= 1 - lateShare
		}
		into.span(from.first, from.last())
		for state, row := range from.rows() {
			from.budget.Spend(5 + 3*len(moves)/2)
			to := into.row(state)
			for _, m := range moves {
				to[m.to] += float64(row[m.from] * m.chance * lateShare)
			}
		}
	}
}
