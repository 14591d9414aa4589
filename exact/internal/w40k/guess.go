package w40k

// ordinaryGraph lists where the ordinary wounds alone can lead.
func (v volley) ordinaryGraph(start *sheet) *graph {
	g := newGraph(start.budget)
	for state := range start.rows() {
		g.number(state)
	}
	for _, f := range v {
		g.extend(f.bands[0].blow, f.counts().last())
	}
	return g
}

// fireByGuessing takes each state in turn as a guess at the middle: the target
// once all the ordinary wounds are dealt. Devastating wounds then need not
// wait, since they can be dealt at once to a second copy of the target that
// starts from the middle. Rows follow the first copy and columns the second,
// and only the row that bears the guess out is kept. The work grows with the
// cube of the target's states, but only with the sum of the pools' sizes.
func (v volley) fireByGuessing(start *sheet, middles *graph) *sheet {
	after := start.blank()
	for _, middle := range middles.states {
		rows, columns := middles.towards(middle), newGraph(start.budget)
		columns.number(middle)
		now := start.blank()
		for state, row := range start.rows() {
			if i, leads := rows.numbers[state]; leads {
				now.addAt(i, row[0])
			}
		}
		for i, f := range v {
			columns.extend(f.late, f.counts().width-1)
			before := now
			now = f.dealToBoth(before, rows.stages[i], columns.stages[i])
			before.free()
		}
		if i := rows.numbers[middle]; now.holds(i) {
			for column, chance := range now.row(i) {
				after.addAt(columns.states[column], chance)
			}
		}
		now.free()
		rows.free()
		columns.free()
	}
	after.trim()
	return after
}

// dealToBoth deals a pool's ordinary wounds to the rows and its devastating
// ones to the columns.
func (f firing) dealToBoth(start *sheet, rows, columns stage) *sheet {
	after := newSheet(f.budget, columns.reached)
	if f.late == nil {
		dealt := deal(rows.onRows(1), start, f.counts())
		after.add(dealt[0], 1)
		dealt.free()
		return after
	}
	for _, part := range f.tally(f.conditions).unsorted {
		ordinaryWound := rows.onRows(1 - part.lateShare)
		var eitherWound step = func(into, from *sheet) {
			ordinaryWound(into, from)
			columns.addOnColumns(into, from, part.lateShare)
		}
		dealt := eitherWound.owed(deal(rows.onRows(1), start, part.counts), after.width)
		after.add(dealt, 1)
		dealt.free()
	}
	return after
}

// onRows returns the stage's wound, multiplied by weight, as a step.
func (s stage) onRows(weight float64) step {
	return func(into, from *sheet) {
		into.reset()
		if from.count == 0 {
			return
		}
		into.span(0, s.reached-1)
		from.budget.Spend(len(s.moves) * (6 + from.width))
		for _, m := range s.moves {
			if !from.holds(m.from) {
				continue
			}
			to, chance := into.row(m.to), weight*m.chance
			for i, before := range from.row(m.from) {
				to[i] += float64(before * chance)
			}
		}
	}
}

// addOnColumns adds from to into after the stage's wound, multiplied by weight.
func (s stage) addOnColumns(into, from *sheet, weight float64) {
	for i, row := range from.rows() {
		from.budget.Spend(5 + 3*len(s.moves)/2)
		to := into.row(i)
		for _, m := range s.moves {
			to[m.to] += float64(row[m.from] * m.chance * weight)
		}
	}
}
