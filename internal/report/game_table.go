package report

import (
	"math"
	"slices"

	"fightsim/internal/answer"
)

// gameTable lays out a table that a game added. A row's sampled figures share
// one column for their intervals, so that a whole funnel fits on a line.
func gameTable(from answer.Table) []Block {
	table := Table{Columns: []Column{{}}}
	for _, title := range from.Columns {
		table.Columns = append(table.Columns, Column{Title: title})
	}
	table.Columns = append(table.Columns, Column{"within", true})
	anySampled, mark := false, ""
	if slices.ContainsFunc(from.Rows, hasExact) {
		mark = "~"
	}
	for _, row := range from.Rows {
		texts, widest := []string{row.Label}, widestReach(row)
		for i, cell := range row.Cells {
			text := cell.Text
			if v := cell.Value; v.Exact != nil {
				text = ShortFigure(*v.Exact)
			} else if v.Sampled != nil {
				text, anySampled = mark+fixed(*v.Sampled, decimals(widest)), true
			}
			if text != cell.Text {
				table.Columns[i+1].Figures = true
			}
			texts = append(texts, text)
		}
		if texts = append(texts, ""); widest >= 0 {
			texts[len(texts)-1] = "± " + outward(widest, decimals(widest), math.Ceil)
		}
		table.Add(texts...)
	}
	if !anySampled {
		return []Block{table.WithoutEmptyColumns()}
	}
	legend := "Sampled means; the last column is the row's widest 95% interval."
	if mark != "" {
		legend = "Figures marked ~ are sampled; the last column is their widest 95% interval."
	}
	return []Block{table, Paragraph{legend, Faint}}
}

// widestReach is negative for a row with nothing sampled.
func widestReach(row answer.Row) float64 {
	widest := -1.0
	for _, cell := range row.Cells {
		if cell.Value.Exact == nil && cell.Value.Sampled != nil {
			widest = max(widest, reachOf(cell.Value))
		}
	}
	return widest
}

func hasExact(row answer.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell answer.Cell) bool { return cell.Value.Exact != nil })
}
