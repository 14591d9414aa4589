package report

import (
	"fmt"
	"slices"

	"fightsim/internal/answer"
	"fightsim/internal/measure"
	"fightsim/internal/query"
)

// byRound gives a table for each side that suffers anything.
func (r runReport) byRound() []Block {
	if len(r.ByRound) == 0 {
		return nil
	}
	blocks := r.sideByRound(measure.Kill, measure.Damage, func(at answer.Round) (_, _ query.Value) { return at.Kill, at.Damage })
	if slices.ContainsFunc(r.ByRound, func(at answer.Round) bool { return at.Taken.Best() > 0 }) {
		blocks = append(blocks, r.sideByRound(measure.Death, measure.Taken, func(at answer.Round) (_, _ query.Value) { return at.Death, at.Taken })...)
	}
	return blocks
}

func (r runReport) sideByRound(dead, harm string, of func(answer.Round) (dead, harm query.Value)) []Block {
	curves := Curves{Lines: []Curve{{Label: r.title(dead), Chance: true}, {Label: r.title(harm)}}}
	curves.Columns = []Column{{"After round", true}}
	for _, line := range curves.Lines {
		curves.Columns = append(curves.Columns, Column{line.Label + ": exact", true}, Column{line.Label + ": sampled", true})
	}
	for _, round := range r.ByRound {
		chance, mean := of(round)
		curves.Lines[0].add(chance)
		curves.Lines[1].add(mean)
		curves.Add(Count(round.Round), Exact(chance), Sampled(chance, r.Trials), Exact(mean), Sampled(mean, r.Trials))
	}
	settled := len(curves.Rows)
	for settled > 1 && slices.Equal(curves.Rows[settled-1][1:], curves.Rows[settled-2][1:]) {
		settled--
	}
	const fewRepeats = 10
	if len(curves.Rows)-settled <= fewRepeats {
		curves.Table = curves.WithoutEmptyColumns()
		return []Block{curves}
	}
	curves.Table = Table{curves.Columns, curves.Rows[:settled]}.WithoutEmptyColumns()
	for i, line := range curves.Lines {
		curves.Lines[i].Exact = line.Exact[:min(settled, len(line.Exact))]
		curves.Lines[i].Sampled = line.Sampled[:min(settled, len(line.Sampled))]
	}
	return []Block{curves, Paragraph{fmt.Sprintf("Every later round, up to %s, reads the same.", Count(len(r.ByRound))), Faint}}
}

func (c *Curve) add(v query.Value) {
	if v.Exact != nil {
		c.Exact = append(c.Exact, *v.Exact)
	}
	if v.Sampled != nil {
		c.Sampled = append(c.Sampled, *v.Sampled)
	}
}
