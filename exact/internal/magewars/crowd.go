package magewars

import (
	"iter"

	"fightsim/exact/internal/solve"
)

// rowSteps is the cost of reading one row's state and applying a rule to it.
const rowSteps = 150

// A crowd is a distribution of states within a round. States that differ only in
// the damage of one creature, its focus, share a row. So a rule is looked up
// once a row, and a roll of the dice is one convolution.
type crowd struct {
	*game
	focus place
	keys  *solve.Numbering[state] // each with no damage on the focus
	rows  []solve.PMF             // over that damage, which is 0 if the focus is dead
	bytes int
}

func (g *game) newCrowd(focus place) *crowd {
	g.budget.Spend(rowSteps)
	return &crowd{game: g, focus: focus, keys: solve.NewNumbering[state](g.budget)}
}

func (c *crowd) empty() bool { return len(c.rows) == 0 }

// any reports whether some row's state passes a test.
func (c *crowd) any(test func(state) bool) bool {
	for i := range c.rows {
		if c.budget.Spend(rowSteps / 8); test(c.keys.At(i)) {
			return true
		}
	}
	return false
}

// drain yields every row, and leaves the crowd empty.
func (c *crowd) drain() iter.Seq2[state, solve.PMF] {
	return func(yield func(state, solve.PMF) bool) {
		for i, row := range c.rows {
			c.budget.Spend(rowSteps)
			if row = row.Trimmed(); row.Chances[0] >= solve.Negligible && !yield(c.keys.At(i), row) {
				break
			}
		}
		c.keys.Free()
		c.budget.Release(c.bytes)
		c.rows, c.bytes = nil, 0
	}
}

// states yields the whole states of one row.
func (c *crowd) states(key state, row solve.PMF) iter.Seq2[state, float64] {
	return func(yield func(state, float64) bool) {
		focus, b := c.at(key, c.focus)
		for damage, chance := range row.All() {
			s := key
			if focus != nil {
				s = c.with(key, c.focus, body{damage, b.marks})
			}
			if c.budget.Spend(rowSteps / 3); !yield(s, chance) {
				return
			}
		}
	}
}

// add adds one whole state.
func (c *crowd) add(s state, chance float64) {
	if chance < solve.Negligible {
		return
	}
	_, b := c.at(s, c.focus)
	if b.damage > 0 {
		s = c.with(s, c.focus, body{marks: b.marks})
	}
	row := c.rowFor(s, b.damage, b.damage)
	row.Chances[b.damage-row.Min] += float64(chance) // the conversion stops a fused multiply
}

// merge adds a row, scaled by weight, from a crowd with the same focus.
func (c *crowd) merge(key state, row solve.PMF, weight float64) {
	if weight > 0 && len(row.Chances) > 0 {
		c.rowFor(key, row.Min, row.Max()).AddScaled(c.budget, row, 0, weight)
	}
}

// adopt adds a row from a crowd with any focus.
func (c *crowd) adopt(from *crowd, key state, row solve.PMF) {
	if key.resolve(from.focus) == key.resolve(c.focus) {
		c.merge(key, row, 1)
		return
	}
	for s, chance := range from.states(key, row) {
		c.add(s, chance)
	}
}

// absorb moves every state of another crowd into this one.
func (c *crowd) absorb(from *crowd) *crowd {
	for key, row := range from.drain() {
		c.adopt(from, key, row)
	}
	return c
}

// focusedOn returns the same states with another focus.
func (c *crowd) focusedOn(focus place) *crowd {
	if c.focus == focus {
		return c
	}
	return c.newCrowd(focus).absorb(c)
}

// without moves the states that pass a test to another crowd, and returns the rest.
func (c *crowd) without(test func(state) bool, to *crowd) *crowd {
	if !c.any(test) {
		return c
	}
	rest := c.newCrowd(c.focus)
	for key, row := range c.drain() {
		if test(key) {
			to.adopt(c, key, row)
		} else {
			rest.merge(key, row, 1)
		}
	}
	return rest
}

// rowFor returns a state's row, with room for damage from low to high.
func (c *crowd) rowFor(key state, low, high int) solve.PMF {
	const bytesForRow = 64
	c.budget.Spend(min(rowSteps, 10+len(c.rows)/128)) // many rows outgrow the processor's caches
	i := c.keys.Number(key)
	if i == len(c.rows) {
		c.budget.Hold(bytesForRow)
		c.rows = append(c.rows, solve.NewPMF(c.budget, low, high))
		c.bytes += bytesForRow + c.rows[i].Bytes()
	}
	old := c.rows[i]
	if low >= old.Min && high <= old.Max() {
		return old
	}
	// Room to spare keeps a row that grows one value at a time cheap.
	spare := 4 + len(old.Chances)/2
	if low = min(low, old.Min); low < old.Min {
		low = max(0, low-spare)
	}
	if high = max(high, old.Max()); high > old.Max() {
		high += spare
	}
	row := solve.NewPMF(c.budget, low, high)
	copy(row.Chances[old.Min-low:], old.Chances)
	c.budget.Release(old.Bytes())
	c.rows[i], c.bytes = row, c.bytes+row.Bytes()-old.Bytes()
	return row
}
