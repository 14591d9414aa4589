package chart

import (
	"fmt"
	"math"
	"slices"
)

// Heat is a grid whose cells are shaded by their values, from 0 or the lowest to the highest.
type Heat struct {
	X, Y, Z       string // what the columns, the rows and the values are
	Columns, Rows []string
	Cells         [][]Bar // by row; their labels are not used
}

const (
	shades       = 7
	longestLabel = 24
)

// A grid is the place and size of a heat map's cells, in pixels.
type grid struct {
	left, top, width, height float64
	roomy                    bool // enough for a figure in each cell
}

func (c Heat) draw() *drawing {
	s := c.scale()
	g, slanted := c.grid()
	right, bottom := g.left+g.width*float64(len(c.Columns)), g.top+g.height*float64(len(c.Rows))
	if slanted {
		right += widest(c.Columns) * math.Sqrt2 / 2
	}
	d := &drawing{
		Kind: "heat", Summary: fmt.Sprintf("%s, by %s and %s", c.Z, c.Y, c.X),
		Width: pixels(max(right, g.left+textWidth(c.X))), Height: int(bottom) + 2,
	}
	d.write("title", pixels(g.left), 12, c.X)
	d.write("title end", pixels(g.left-8), g.top-8, shorten(c.Y, longestLabel))
	c.label(d, g, slanted)
	for i, row := range c.Cells {
		for j, cell := range row {
			x, y := g.left+g.width*float64(j), g.top+g.height*float64(i)
			class, figure := "blank", "n/a"
			if value := cell.Value.Best(); finite(value) {
				class, figure = fmt.Sprint("shade-", min(shades-1, int(shades*s.share(value)))), s.brief(value)
			}
			if cell.Value.Exact == nil && cell.hasInterval() {
				figure = "~" + figure
			}
			b := box{Class: "cell " + class, X: pixels(x), Y: pixels(y), Width: pixels(g.width), Height: pixels(g.height)}
			if g.roomy && cell.Figure != "" {
				b.Tip = c.Rows[i] + ", " + c.Columns[j] + ": " + cell.Figure
				d.write("middle on-"+class, pixels(x+g.width/2), y+g.height/2+4, figure)
			}
			d.Boxes = append(d.Boxes, b)
		}
	}
	d.Legend = c.legend(s)
	return d
}

func (c Heat) scale() scale {
	var s scale
	for _, cell := range slices.Concat(c.Cells...) {
		if value := cell.Value.Best(); finite(value) {
			s.low, s.high, s.chance = min(s.low, value), max(s.high, value), cell.Value.Chance
		}
	}
	if s.low == s.high {
		s.high = 1
	}
	return s
}

func (c Heat) legend(s scale) []key {
	legend := make([]key, shades)
	for i := range legend {
		from := s.low + (s.high-s.low)*float64(i)/shades
		legend[i] = key{Class: fmt.Sprint("cell shade-", i), Patch: true, Label: "from " + s.label(from)}
	}
	if slices.ContainsFunc(slices.Concat(c.Cells...), func(cell Bar) bool { return !cell.hasExact() && cell.hasInterval() }) {
		legend = append(legend, key{Label: "~ is sampled; the table has its interval"})
	}
	return legend
}

// grid also says whether the columns' labels must slant to fit.
func (c Heat) grid() (g grid, slanted bool) {
	const mostRoomy, snugPixels = 16, 720
	g = grid{left: max(widest(c.Rows), widest([]string{c.Y})*1.1) + 12, top: 40, width: 60, height: 28, roomy: true}
	if len(c.Columns) > mostRoomy {
		g.width, g.roomy = min(32, math.Floor(snugPixels/float64(len(c.Columns)))), false
		g.height = min(20, max(6, math.Floor(snugPixels/float64(len(c.Rows)))))
	}
	const shortLabel = 7 * letterWidth
	if slanted = widest(c.Columns) > shortLabel; slanted {
		g.top = math.Round(30 + widest(c.Columns)*math.Sqrt2/2)
	}
	return g, slanted
}

func (c Heat) label(d *drawing, g grid, slanted bool) {
	const lineHeight = 15
	for i := 0; i < len(c.Rows); i += int(math.Ceil(lineHeight / g.height)) {
		d.write("tick end", pixels(g.left-8), g.top+g.height*(float64(i)+0.5)+4, shorten(c.Rows[i], longestLabel))
	}
	room := widest(c.Columns) + 4
	if slanted {
		room = lineHeight * math.Sqrt2
	}
	for j := 0; j < len(c.Columns); j += int(math.Ceil(room / g.width)) {
		t := text{Class: "tick middle", X: pixels(g.left + g.width*(float64(j)+0.5)), Y: pixels(g.top - 8), Text: shorten(c.Columns[j], longestLabel)}
		if slanted {
			t.Class, t.Turn = "tick", fmt.Sprintf("rotate(-45 %s %s)", t.X, t.Y)
		}
		d.Texts = append(d.Texts, t)
	}
}

func widest(labels []string) (width float64) {
	for _, label := range labels {
		width = max(width, textWidth(shorten(label, longestLabel)))
	}
	return width
}
