package mesbg

import "fightsim/sim/internal/lanes"

// useRerolls plays the duel's rerolls.
//
// The policy has the sides take turns by their standing. But a side rerolls its
// spare dice whatever the standing, and that never lowers its reach, so the
// other side would risk the very same dice if it waited for them. Hence both use
// up their spare dice first, and only a risk is taken in turn. That keeps the
// cost in proportion to the models.
func (f *fight) useRerolls(live lanes.Mask) {
	const lowReach = 3
	attacker, defender := f.attacker.dice, f.defender.dice
	attackerMoved, defenderMoved := live, live
	for mark := f.b.Mark(); attackerMoved.Any() || defenderMoved.Any(); f.b.Release(mark, attackerMoved, defenderMoved) {
		attacker.rerollSpareDice(attackerMoved)
		defender.rerollSpareDice(defenderMoved)
		attackerCan, defenderCan := live.And(attacker.canReroll()), live.And(defender.canReroll())
		if !attackerCan.Any() && !defenderCan.Any() {
			return
		}
		now := f.standing()
		levelAndLow := now.level.And(attacker.reach.best.Get().AtMost(lanes.Of(lowReach)))
		attackerMoved = attackerCan.And(now.defenderAhead.Or(levelAndLow))
		defenderMoved = defenderCan.And(now.attackerAhead.Or(levelAndLow.Unless(attackerMoved)))
		attacker.riskADie(attackerMoved)
		defender.riskADie(defenderMoved)
	}
}

// canReroll returns the lanes where the side has a reroll and a die to use it on.
func (d *duelDice) canReroll() lanes.Mask {
	can, banner := lanes.None, d.bannerLeft.Get().Positive()
	hands, mark := d.rerollers, d.b.Mark()
	if banner.Any() {
		hands = d.hands
	}
	for _, h := range hands {
		if hasReroll := banner.Or(h.rerollsLeft.Get().Positive()); hasReroll.Any() {
			can = can.Or(hasReroll.And(h.fresh.Get().Positive()))
		}
		d.b.Release(mark, can)
	}
	return can
}

// rerollSpareDice rerolls until the side has no reroll left for a spare die.
func (d *duelDice) rerollSpareDice(where lanes.Mask) {
	if !d.hasRerolls() {
		return
	}
	for mark := d.b.Mark(); where.Any(); d.b.Release(mark, where) {
		d.countHolders()
		for from := where; from.Any(); d.b.Release(mark, where, from) {
			from = d.useOwnOnSpareDice(from)
		}
		// The banner's new die may leave another one spare.
		where = d.useBanner(where, d.isSpare).And(lanes.When(len(d.rerollers) > 0))
	}
}

// useOwnOnSpareDice goes through the models in order. It returns the lanes that
// must start again from the first, as a die that was passed over may now be spare.
func (d *duelDice) useOwnOnSpareDice(where lanes.Mask) (startAgain lanes.Mask) {
	passedOver, mark := lanes.None, d.b.Mark()
	for _, h := range d.rerollers {
		for able := h.canUseOwn(where.Unless(startAgain)); able.Any(); d.b.Release(mark, able, passedOver, startAgain) {
			spare := able.And(d.isSpare(h))
			passedOver = passedOver.Or(able.Unless(spare))
			gone, score := d.useOwn(h, spare)
			challenged := d.top.swap(gone, score).Or(d.reach.swap(h.reachOf(gone), h.reachOf(score)))
			startAgain = startAgain.Or(passedOver.And(challenged))
			able = h.canUseOwn(spare.Unless(startAgain))
		}
	}
	return startAgain
}

// riskADie uses one reroll on a die that is not spare, in lanes that have no other.
func (d *duelDice) riskADie(where lanes.Mask) {
	if !where.Any() {
		return
	}
	mark := d.b.Mark()
	for _, h := range d.rerollers {
		if able := h.canUseOwn(where); able.Any() {
			d.useOwn(h, able)
			where = where.Unless(able)
		}
		d.b.Release(mark, where)
	}
	if !d.useBanner(where, func(h *hand) lanes.Mask { return h.fresh.Get().Positive() }).Any() {
		d.review()
	}
}

func (h *hand) canUseOwn(where lanes.Mask) lanes.Mask {
	if where = where.And(h.rerollsLeft.Get().Positive()); !where.Any() {
		return lanes.None
	}
	return where.And(h.fresh.Get().Positive())
}

func (d *duelDice) useOwn(h *hand, where lanes.Mask) (gone, score lanes.Vec) {
	h.rerollsLeft.TakeIf(where, one)
	return d.reroll(h, where, "its own reroll")
}

// useBanner rerolls, of the dice on offer, one with the best modifier, then the
// lowest score, then the first model. It returns the lanes where there was one.
func (d *duelDice) useBanner(where lanes.Mask, offers func(*hand) lanes.Mask) (used lanes.Mask) {
	if where = where.And(d.bannerLeft.Get().Positive()); !where.Any() {
		return lanes.None
	}
	noOffer := lanes.Of(d6*d.modifiers + 1)
	lowest := noOffer
	for _, h := range d.hands {
		mark := d.b.Mark()
		h.bid = offers(h).Pick(h.forBanner.Plus(lanes.Of(d6*h.bannerRank)), noOffer)
		lowest = lowest.Min(h.bid)
		d.b.Release(mark, lowest, h.bid)
	}
	used = where.And(lowest.Below(noOffer))
	choosing, mark := used, d.b.Mark()
	for _, h := range d.hands {
		if chosen := choosing.And(h.bid.Equals(lowest)); chosen.Any() {
			d.reroll(h, chosen, "the banner")
			choosing = choosing.Unless(chosen)
		}
		d.b.Release(mark, choosing)
	}
	d.bannerLeft.TakeIf(used, one)
	d.review()
	return used
}

// reroll rolls the hand's lowest fresh die again. It returns that die's old score
// where it was the hand's last, and its new score; both are 0 elsewhere.
func (d *duelDice) reroll(h *hand, where lanes.Mask, source string) (gone, score lanes.Vec) {
	dice := where.Ones()
	score = d.b.Best(dice, d6, &h.duelScores)
	d.tellReroll(h, where, source)
	h.fresh.Take(dice)
	gone = h.bestFresh.Get().If(where.And(h.fresh.Get().Zero()))
	h.bestFresh.Take(gone)
	h.bestRerolled.Set(h.bestRerolled.Get().Max(score))
	return gone, score
}

// isSpare returns the lanes where the hand's lowest fresh die is spare.
func (d *duelDice) isSpare(h *hand) lanes.Mask {
	fresh, score := h.fresh.Get(), h.bestFresh.Get()
	last := fresh.Equals(one)
	if last.Any() {
		last = last.And(d.top.restsOn(score).Or(d.reach.restsOn(h.reachOf(score))))
	}
	return fresh.Positive().Unless(last)
}

// countHolders counts each hand's best dice, which is enough to tell one from more.
func (d *duelDice) countHolders() {
	d.top.holders.Set(zero)
	d.reach.holders.Set(zero)
	mark := d.b.Mark()
	for _, h := range d.hands {
		for _, score := range [...]lanes.Vec{h.bestFresh.Get(), h.bestRerolled.Get()} {
			d.top.holders.AddIf(d.top.isHeldBy(score), one)
			d.reach.holders.AddIf(d.reach.isHeldBy(h.reachOf(score)), one)
		}
		d.b.Release(mark)
	}
}

func (l lead) isHeldBy(die lanes.Vec) lanes.Mask { return die.Equals(l.best.Get()) }

func (l lead) restsOn(die lanes.Vec) lanes.Mask {
	return l.isHeldBy(die).And(l.holders.Get().Equals(one))
}

// swap takes a spare die out and puts a new one in. It returns the lanes where
// the new die equals or beats one that led alone.
func (l lead) swap(out, in lanes.Vec) (challenged lanes.Mask) {
	l.holders.TakeIf(l.isHeldBy(out), one)
	best := l.best.Get()
	reaches := in.AtLeast(best)
	challenged = reaches.And(l.holders.Get().Equals(one))
	l.holders.SetIf(in.Above(best), zero)
	l.holders.AddIf(reaches, one)
	l.best.Set(best.Max(in))
	return challenged
}
