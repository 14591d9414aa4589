package magewars

import "iter"

// A state is where a fight stands. It is small for any number of creatures,
// because only the first living one of a side is ever attacked: those before it
// are dead, and those behind it are mostly unharmed.
type state [2]line

// A line is one side of a state. Its damage and marks are those of its front.
type line struct {
	front  int // the first living creature; past the last if the side is dead
	damage int
	marks  int32
	behind int32 // the first link of the creatures behind that are not unharmed
}

// A body is how one creature stands. Its damage includes that of its Tainted
// markers. A dead one has damage equal to its life, and no marks.
type body struct {
	damage int
	marks  int32
}

// A link is one body in a list that runs towards the back of a line. Equal lists
// get the same number, and so make equal states.
type link struct {
	index, damage int
	marks, next   int32
}

// A place is one creature of a side, or whichever is in front.
type place struct{ side, index int }

const inFront = -1

func frontOf(side int) place { return place{side, inFront} }

// resolve returns the creature that a place means in this state.
func (s *state) resolve(p place) place {
	if p.index == inFront {
		p.index = s[p.side].front
	}
	return p
}

// Start implements [solve.Game].
func (g *game) Start() (s state) {
	for side, team := range g.teams {
		for index := len(team.creatures) - 1; index >= 0; index-- {
			s = g.with(s, place{side, index}, body{damage: team.creatures[index].Hurt})
		}
	}
	return s
}

// at returns the creature in a place and how it stands, or nil if it is dead.
func (g *game) at(s state, p place) (*creature, body) {
	p = s.resolve(p)
	line, creatures := s[p.side], g.teams[p.side].creatures
	if p.index < line.front || p.index == len(creatures) {
		return nil, body{}
	}
	c := creatures[p.index]
	if p.index == line.front {
		return c, body{line.damage, line.marks}
	}
	for behind := range g.behind(line) {
		if behind.index == p.index {
			if c.diesAt(behind.damage) {
				return nil, body{}
			}
			return c, body{behind.damage, behind.marks}
		}
	}
	return c, body{}
}

// with returns the state in which a living creature has come to stand as b,
// which may kill it.
func (g *game) with(s state, p place, b body) state {
	p = s.resolve(p)
	line, c := &s[p.side], g.teams[p.side].creatures[p.index]
	dies := c.diesAt(b.damage)
	switch {
	case dies:
		b = body{damage: c.Life}
	case g.forgets(c):
		b.damage = 0
	}
	switch {
	case p.index != line.front:
		line.behind = g.relink(line.behind, p.index, b)
	case dies:
		g.closeRanks(line, g.teams[p.side].creatures)
	default:
		line.damage, line.marks = b.damage, b.marks
	}
	return s
}

// forgets reports whether a creature's damage goes uncounted.
func (g *game) forgets(c *creature) bool { return g.lengthOnly && c.Life == 0 }

// closeRanks brings the next living creature to the front.
func (g *game) closeRanks(l *line, creatures []*creature) {
	for {
		*l = line{front: l.front + 1, behind: l.behind}
		next := g.links.At(int(l.behind))
		if next.index != l.front {
			return
		}
		if l.behind = next.next; !creatures[l.front].diesAt(next.damage) {
			l.damage, l.marks = next.damage, next.marks
			return
		}
	}
}

func (g *game) behind(l line) iter.Seq[link] {
	return func(yield func(link) bool) {
		for number := l.behind; number != 0; {
			g.budget.Spend(3)
			next := g.links.At(int(number))
			if !yield(next) {
				return
			}
			number = next.next
		}
	}
}

// relink returns a list with the body of one creature replaced.
func (g *game) relink(list int32, index int, b body) int32 {
	head := g.links.At(int(list))
	switch {
	case list != 0 && head.index < index:
		head.next = g.relink(head.next, index, b)
		return g.linked(head)
	case head.index == index:
		list = head.next
	}
	return g.linked(link{index, b.damage, b.marks, list})
}

// linked returns the list that starts with a link, unless that is unharmed.
func (g *game) linked(head link) int32 {
	if head.damage == 0 && head.marks == 0 {
		return head.next
	}
	return int32(g.links.Number(head))
}
