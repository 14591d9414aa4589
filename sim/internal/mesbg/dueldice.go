package mesbg

import (
	"slices"

	"fightsim/sim/internal/lanes"
)

// duelDice is what one side has rolled in this round's duel.
type duelDice struct {
	*side
	hands     []*hand
	heroes    []*hand // those with Might for the duel
	rerollers []*hand // those with rerolls of their own
	hasBanner bool
	modifiers int // how many different ones its dice have

	fight       lanes.Vec
	higherFight lanes.Mask
	top, reach  lead
	bannerLeft  *lanes.Var
}

// A hand is one squad's dice. A reroll always takes the lowest that is fresh
// (not yet rerolled), so the best of those stays until it is the last.
type hand struct {
	*squad
	isHero bool
	// bannerRank is 0 for the side's best modifier, 1 for the next, and so on.
	bannerRank int

	fresh, rerollsLeft      *lanes.Var
	bestFresh, bestRerolled *lanes.Var // 0 for no die
	// forBanner is the lowest fresh score when the banner's turn comes, which is
	// only once the hand's own rerolls are used or it has one fresh die left.
	forBanner lanes.Vec
	bid       lanes.Vec // in choosing which hand acts, the lowest does

	watched lanes.Dice // the faces that a replay has yet to reroll
}

// A lead is a side's top score, or its reach.
type lead struct {
	best *lanes.Var
	// holders is 1 where one die alone has it, and more elsewhere.
	holders *lanes.Var
}

func newDuelDice(s *side) *duelDice {
	b := s.b
	d := &duelDice{side: s, top: lead{b.Scratch(), b.Scratch()}, reach: lead{b.Scratch(), b.Scratch()}, bannerLeft: b.Scratch()}
	var penalties []int
	for _, q := range s.squads {
		penalties = append(penalties, -q.duelModifier)
	}
	slices.Sort(penalties)
	penalties = slices.Compact(penalties)
	d.modifiers = len(penalties)
	for _, q := range s.squads {
		h := &hand{
			squad: q, isHero: q.Might > 0 && q.mightForDuel == q.might,
			fresh: b.Scratch(), rerollsLeft: b.Scratch(), bestFresh: b.Scratch(), bestRerolled: b.Scratch(),
		}
		h.bannerRank, _ = slices.BinarySearch(penalties, -q.duelModifier)
		d.hands, d.hasBanner = append(d.hands, h), d.hasBanner || q.banner
		if h.isHero {
			d.heroes = append(d.heroes, h)
		}
		if q.duelRerolls > 0 {
			d.rerollers = append(d.rerollers, h)
		}
	}
	return d
}

func (d *duelDice) hasRerolls() bool { return d.hasBanner || len(d.rerollers) > 0 }

// roll has each living model roll its Attacks.
func (d *duelDice) roll() {
	d.fight = zero
	for _, h := range d.hands {
		mark := d.b.Mark()
		d.fight = d.fight.Max(h.fightValue(d.b))
		dice := h.standing.Get().Times(h.duelDice(d.charge))
		h.fresh.Set(dice)
		h.rerollsLeft.Set(lanes.Of(h.duelRerolls))
		h.bestRerolled.Set(zero)
		if d.hasBanner {
			h.rollForBanner(d.b, dice)
		} else {
			h.bestFresh.Set(d.b.Best(dice, d6, &h.duelScores))
		}
		d.tellRoll(h)
		d.b.Release(mark, d.fight, h.forBanner)
	}
	d.bannerLeft.Set(d.hasLiving(func(q *squad) bool { return q.banner }).Ones())
	d.review()
}

// rollForBanner rolls the hand and finds more than its best die, by counting
// the dice that reach each score.
func (h *hand) rollForBanner(b *lanes.Batch, dice lanes.Vec) {
	var reaching [d6 - 1]lanes.Vec
	var reaches [d6 - 1]lanes.Faces
	for i := range reaches {
		for face, score := range h.duelScores[:d6] {
			if int(score) >= i+2 {
				reaches[i][face] = 1
			}
		}
	}
	b.Pools(dice, d6, reaches[:], reaching[:])
	nthBest := func(n lanes.Vec) lanes.Vec {
		score := dice.Min(one)
		for _, count := range reaching {
			score = score.PlusIf(count.AtLeast(n), one)
		}
		return score
	}
	h.bestFresh.Set(nthBest(one))
	h.forBanner = nthBest(dice.Minus(lanes.Of(h.duelRerolls)).Max(one))
}

// review reads the side's top score and reach from its hands.
func (d *duelDice) review() {
	top, mark := one, d.b.Mark()
	for _, h := range d.hands {
		top = top.Max(h.top())
		d.b.Release(mark, top)
	}
	reach := top
	for _, h := range d.heroes {
		reach = reach.Max(h.reachOf(h.top()))
		d.b.Release(mark, top, reach)
	}
	d.top.best.Set(top)
	d.reach.best.Set(reach)
	d.b.Release(mark)
}

func (h *hand) top() lanes.Vec { return h.bestFresh.Get().Max(h.bestRerolled.Get()) }

// reachOf returns how high Might could lift one of the hand's dice; 0 for none.
func (h *hand) reachOf(score lanes.Vec) lanes.Vec {
	if !h.isHero {
		return score
	}
	return score.PlusIf(score.Positive(), h.mightForDuel.Get()).Min(lanes.Of(d6))
}
