package mesbg

import (
	"slices"

	"fightsim/exact/internal/solve"
)

// A roll lists how one side's duel dice can stand once it has rerolled every
// spare die that it can.
//
// That much can be worked out without the enemy. A side's choice of die never
// depends on the enemy's dice, and rerolling a spare die never lowers its
// reach; so whatever the enemy does in reply to an earlier standing, it would
// also do in reply to this one. At most two dice are then left to reroll.
type roll = table[*stand]

// A stand is a side's dice at one moment of the duel.
type stand struct {
	offers
	top, reach int
	next       roll // after its next reroll; nil if it has none
	spare      bool // that reroll is of a spare die
}

// A roller works out the roll of one side.
type roller struct {
	budget *solve.Budget
	hands  []hand
	stands memo[packedPool, *stand]
}

type pools = solve.Dist[packedPool]

func newRoll(budget *solve.Budget, hands []hand, banner bool) *roll {
	r := &roller{budget: budget, hands: hands}
	all := solve.Certain(budget, packedPool{banner: banner})
	for i := range hands {
		all = r.rerolled(r.withHand(all, i, banner), (*pool).earlyReroll)
	}
	all = r.rerolled(all, func(p *pool) int { return p.choose(hands, p.spare) })
	stands := r.standsOf(all)
	return &stands
}

// withHand adds a hand's dice. Of their first scores only two can matter: the
// highest, and the lowest that its own rerolls leave to the banner.
func (r *roller) withHand(all *pools, index int, banner bool) *pools {
	h := r.hands[index]
	var scores *solve.Dist[spread]
	if banner && h.rerolls+1 < h.dice {
		scores = spreads(r.budget, h, h.rerolls+1)
	} else {
		scores = solve.NewDist[spread](r.budget)
		for high, chance := range highest(h.faces(), h.dice) {
			scores.Add(spread{high: high}, chance)
		}
	}
	defer scores.Free()
	return all.Then(func(before packedPool, chance float64, next *pools) {
		for s, share := range scores.All() {
			p := before.unpacked()
			if h.blanks() > 0 {
				p.open = append(p.open, die{hand: index, own: true})
			}
			if high := r.die(index, s.high); s.low > 0 {
				p.open = append(p.open, r.die(index, s.low))
				p.kept.add(high)
			} else {
				high.own = h.rerolls == h.dice
				p.open = append(p.open, high)
			}
			r.add(next, &p, chance*share)
		}
	})
}

func (r *roller) die(hand, score int) die {
	return die{hand: hand, score: score, reach: min(score+r.hands[hand].might, d6)}
}

// add charges for all the handling of a pool, and adds it to a distribution.
func (r *roller) add(to *pools, p *pool, chance float64) {
	r.budget.Spend(350 + len(p.open)*(60+4*len(p.open)))
	p.narrow(r.hands)
	packed, known := p.packed(), to.Len()
	to.Add(packed, chance)
	r.budget.Hold((to.Len() - known) * len(packed.open))
}

// rerolled rerolls the chosen die of each pool until the choice is -1.
func (r *roller) rerolled(all *pools, choice func(*pool) int) *pools {
	still := solve.NewDist[packedPool](r.budget)
	for all.Len() > 0 {
		all = all.Then(func(packed packedPool, chance float64, next *pools) {
			r.budget.Spend(100 + 20*len(packed.open))
			p := packed.unpacked()
			if i := choice(&p); i >= 0 {
				r.reroll(p, i, chance, next)
			} else {
				still.Add(packed, chance)
			}
		})
	}
	return still
}

func (r *roller) reroll(p pool, i int, chance float64, next *pools) {
	d, dice := p.open[i], 1
	if d.score == 0 {
		dice = r.hands[d.hand].blanks()
	}
	for score, share := range highest(r.hands[d.hand].faces(), dice) {
		if share > 0 {
			after := pool{p.kept, slices.Concat(p.open[:i], p.open[i+1:]), p.banner && d.own}
			after.kept.add(r.die(d.hand, score))
			r.add(next, &after, chance*share)
		}
	}
}

// standsOf frees all.
func (r *roller) standsOf(all *pools) roll {
	r.budget.Keep(16 * all.Len())
	stands := make(roll, 0, all.Len())
	for packed, chance := range all.All() {
		s := r.stands.get(r.budget, packed, func() *stand { return r.newStand(packed.unpacked()) })
		stands = append(stands, likely[*stand]{s, chance})
	}
	all.Free()
	return stands
}

func (r *roller) newStand(p pool) *stand {
	s := &stand{offers: p.kept}
	for _, d := range p.open {
		s.add(d)
	}
	s.top, s.reach = s.offers.top(), s.offers.reach()
	if i, spare := p.nextReroll(r.hands); i >= 0 {
		next := solve.NewDist[packedPool](r.budget)
		r.reroll(p, i, 1, next)
		s.next, s.spare = r.standsOf(next), spare
	}
	return s
}
