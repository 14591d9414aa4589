package mesbg

import (
	"cmp"
	"slices"
)

// A pool is one side's duel dice. Only those that may yet be rerolled are told
// apart; the rest are summed up by what they offer.
type pool struct {
	kept   offers
	open   []die // by hand, then own before others
	banner bool  // its reroll is still to be used
}

// A die is a duel die that may yet be rerolled.
type die struct {
	hand  int
	score int  // 0 stands for all of its hand's blanks
	reach int  // 0 likewise
	own   bool // one of its hand's own rerolls falls to it, so the banner never does
}

// offers holds, for each score that a side might need, its die that gets there
// with the least Might. Index 0 is for a score of 1.
type offers [d6]offer

type offer struct {
	score int16 // 0: no die can get there
	hand  int16 // who pays; 0 if nobody need
}

func (o *offers) add(d die) {
	for i := range d.reach {
		next := offer{int16(d.score), int16(d.hand * oneIf(d.score <= i))}
		if next.score > o[i].score || next.score == o[i].score && next.hand < o[i].hand {
			o[i] = next
		}
	}
}

func (o *offers) top() int { return int(o[0].score) }

func (o *offers) reach() int {
	reach := 0
	for reach < d6 && o[reach].score > 0 {
		reach++
	}
	return reach
}

// matched reports whether open die i is neither the only one with the top score
// nor the only one with the reach, among the kept dice and the open ones that
// count.
func (p *pool) matched(i int, counts func(die) bool) bool {
	top, reach := p.kept.top(), p.kept.reach()
	for j, other := range p.open {
		if j != i && counts(other) {
			top, reach = max(top, other.score), max(reach, other.reach)
		}
	}
	return top >= p.open[i].score && reach >= p.open[i].reach
}

func (p *pool) spare(i int) bool { return p.matched(i, func(die) bool { return true }) }

// nextReroll returns the open die that the side would reroll next, or -1.
func (p *pool) nextReroll(hands []hand) (index int, spare bool) {
	if i := p.choose(hands, p.spare); i >= 0 {
		return i, true
	}
	return p.choose(hands, func(int) bool { return true }), false
}

// choose returns the allowed die that an own reroll takes, or else the banner.
func (p *pool) choose(hands []hand, allowed func(int) bool) int {
	best := -1
	for i, d := range p.open {
		switch {
		case !allowed(i):
		case d.own:
			return i
		case best < 0 || bannerPrefers(hands, d, p.open[best]):
			best = i
		}
	}
	return best
}

func bannerPrefers(hands []hand, a, b die) bool {
	return cmp.Or(hands[b.hand].modifier-hands[a.hand].modifier, a.score-b.score, a.hand-b.hand) < 0
}

// earlyReroll returns a die that is sure to be rerolled whatever the hands yet
// to be rolled show, and that can go now with no effect on the rest, or -1.
// The first own die can if it is spare, as more dice leave it spare. The second
// can if it is spare with no help from the first, and is no help to the first.
func (p *pool) earlyReroll() int {
	first := slices.IndexFunc(p.open, func(d die) bool { return d.own })
	if first < 0 || p.spare(first) {
		return first
	}
	leader := p.open[first]
	second := slices.IndexFunc(p.open, func(d die) bool { return d.own && d != leader })
	if second < 0 {
		return -1
	}
	d := p.open[second]
	if (d.score < leader.score || d.score <= p.kept.top()) && (d.reach < leader.reach || d.reach <= p.kept.reach()) {
		return second
	}
	return -1
}

// narrow keeps every die that the banner can no longer take: all of them once
// it is used, and until then those that it ranks below one sure to stay spare.
func (p *pool) narrow(hands []hand) {
	var sure *die
	for i, d := range p.open {
		if !d.own && (sure == nil || bannerPrefers(hands, d, *sure)) && p.matched(i, func(other die) bool { return !other.own }) {
			sure = &d
		}
	}
	p.open = slices.DeleteFunc(p.open, func(d die) bool {
		safe := !d.own && (!p.banner || sure != nil && bannerPrefers(hands, *sure, d))
		if safe {
			p.kept.add(d)
		}
		return safe
	})
}

// A packedPool is a pool in the form of a state.
type packedPool struct {
	kept   offers
	banner bool
	open   list
}

func (p *pool) packed() packedPool {
	numbers := make([]int, 0, 16)
	for _, d := range p.open {
		numbers = append(numbers, d.hand, d.score, d.reach, oneIf(d.own))
	}
	return packedPool{p.kept, p.banner, pack(numbers)}
}

func (p packedPool) unpacked() pool {
	numbers := p.open.appendTo(make([]int, 0, 16))
	open := make([]die, 0, len(numbers)/4+2)
	for ; len(numbers) > 0; numbers = numbers[4:] {
		open = append(open, die{numbers[0], numbers[1], numbers[2], numbers[3] == 1})
	}
	return pool{p.kept, open, p.banner}
}
