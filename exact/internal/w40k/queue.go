package w40k

// fireByQueueing gives each list of waiting wounds a column of its own: the
// column's number has a digit for each pool, with the first pool's the highest.
// The work grows with the product of the pools' sizes.
func (v volley) fireByQueueing(start *sheet) *sheet {
	now := start.clone()
	for _, f := range v {
		byLate := f.dealOrdinary(now, f.counts(), anyCharacter)
		now.free()
		now = interleaved(byLate)
	}
	for _, f := range v {
		if f.late != nil {
			byLate := cut(now, f.counts().width)
			now = f.late.aimed(anyCharacter).owed(byLate, byLate[0].width)
		}
	}
	return now
}

// interleaved joins sheets into one whose columns have a new lowest digit, the
// index of the sheet. It frees them.
func interleaved(parts stack) *sheet {
	whole := newSheet(parts[0].budget, len(parts)*parts[0].width)
	for digit, part := range parts {
		if part.count > 0 {
			whole.span(part.first, part.last())
		}
		whole.budget.Spend(2 * len(part.cells))
		for state, row := range part.rows() {
			to := whole.row(state)
			for column, chance := range row {
				to[column*len(parts)+digit] = chance
			}
		}
	}
	parts.free()
	return whole
}

// cut parts a sheet by the highest digit of its columns, and frees it.
func cut(whole *sheet, digits int) stack {
	width := whole.width / digits
	parts := newStack(whole.budget, digits, width)
	for digit, part := range parts {
		part.span(whole.first, whole.last())
		whole.budget.Spend(8*whole.count + len(part.cells))
		for state := whole.first; state <= whole.last(); state++ {
			copy(part.row(state), whole.row(state)[digit*width:])
		}
		part.trim()
	}
	whole.free()
	return parts
}
