package htmlreport

import (
	"cmp"

	"fightsim/internal/chart"
	"fightsim/internal/report"
	"fightsim/internal/study"
)

// Study returns a writer that hands a study's page to done at its end.
func Study(head *study.Head, done func(*Page) error) study.Writer {
	if head.Kind == study.Sweep {
		return newSweep(head, done)
	}
	return study.Collect(head, func(r *study.Result) error {
		page := Of(r.Document())
		page.illustrateRanking(r)
		return done(page)
	})
}

// illustrate puts charts above the table that opens a section.
func (p *Page) illustrate(section int, charts ...chart.Chart) {
	s := &p.sections[section]
	s.Blocks = append([]block{{Charts: charts}}, s.Blocks...)
}

func (p *Page) illustrateRanking(r *study.Result) {
	const mostBars = 40
	rows := r.Rows[:min(len(r.Rows), mostBars)]
	var charts []chart.Chart
	for i, stat := range r.Stats {
		ranking := chart.Ranking{X: axisTitle(stat), Y: "Option"}
		if len(rows) < len(r.Rows) {
			ranking.Y = "The best " + report.Count(mostBars) + " options"
		}
		for _, row := range rows {
			ranking.Bars = append(ranking.Bars, barOf(row, i))
		}
		charts = append(charts, ranking)
	}
	p.illustrate(0, charts...)
}

func barOf(row study.Row, stat int) chart.Bar {
	v := row.Values[stat]
	return chart.Bar{Label: row.Label, Value: v, Figure: cmp.Or(report.Best(v, row.Trials), report.NoFigure)}
}

func axisTitle(stat study.Stat) string {
	if stat.Chance {
		return stat.Query + " (chance)"
	}
	return stat.Query + " (mean)"
}
