package report

import (
	"fmt"
	"slices"

	"fightsim/internal/answer"
	"fightsim/internal/measure"
	"fightsim/internal/query"
)

// addRounds adds a section for the defender, and for the attacker if it suffers anything.
func (r runReport) addRounds(doc *Document) {
	if len(r.ByRound) == 0 {
		return
	}
	doc.Add("The defender, round by round",
		r.sideByRound(measure.Kill, measure.Damage, func(at answer.Round) (_, _ query.Value) { return at.Kill, at.Damage })...)
	if slices.ContainsFunc(r.ByRound, func(at answer.Round) bool { return at.Taken.Best() > 0 }) {
		doc.Add("The attacker, round by round",
			r.sideByRound(measure.Death, measure.Taken, func(at answer.Round) (_, _ query.Value) { return at.Death, at.Taken })...)
	}
}

func (r runReport) sideByRound(dead, harm string, of func(answer.Round) (dead, harm query.Value)) []Block {
	curves := Curves{Lines: []Curve{{Label: r.title(dead), Chance: true}, {Label: r.title(harm)}}}
	curves.Columns = []Column{{"After round", true}}
	for _, title := range []string{"Dead", mean(r.harm)} {
		curves.Columns = append(curves.Columns, Column{title + ", exact", true}, Column{title + ", sampled", true})
	}
	for _, round := range r.ByRound {
		chance, amount := of(round)
		curves.Lines[0].add(chance)
		curves.Lines[1].add(amount)
		curves.Add(Count(round.Round), coarseExact(chance), coarseSampled(chance), Exact(amount), Sampled(amount, r.Trials))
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
