package mesbg

import "fightsim/sim/internal/lanes"

// A target is the first living engaged model of a side that has lost the duel.
// That differs from lane to lane, so its squad's figures are gathered here for
// the Strikes, and handed back after them.
type target struct {
	victim
	columns []*lanes.Column // with a row for each engaged squad

	place, nextPlace                     *lanes.Column // the next is that of a squad that lives
	models, woundsLost, fateLeft, purse  *lanes.Column
	fullWounds, fateOfNext               *lanes.Column
	defence, isTrapped, hasHeroicDefence *lanes.Column

	strengths, resistsTheDead []int // by place
}

func newTarget(s *side) *target {
	t := &target{}
	for _, c := range []**lanes.Column{
		&t.place, &t.nextPlace, &t.models, &t.woundsLost, &t.fateLeft, &t.purse,
		&t.fullWounds, &t.fateOfNext, &t.defence, &t.isTrapped, &t.hasHeroicDefence,
	} {
		*c = &lanes.Column{Var: s.b.Scratch(), Rows: make([]lanes.Vec, len(s.engaged))}
		t.columns = append(t.columns, *c)
	}
	t.victim = victim{
		side: s, squad: func(w *lanes.Watcher) *squad { return s.engaged[w.Value(t.place.Get())] },
		standing: t.models.Var, hurt: t.woundsLost.Var, fate: t.fateLeft.Var, might: t.purse.Var, wounds: t.fullWounds.Var,
	}
	for i, q := range s.engaged {
		t.place.Rows[i], t.fullWounds.Rows[i] = lanes.Of(i), lanes.Of(q.Wounds)
		if q.size > 1 {
			t.fateOfNext.Rows[i] = lanes.Of(q.Fate)
		}
		t.strengths, t.resistsTheDead = append(t.strengths, q.Strength), append(t.resistsTheDead, q.resistsTheDead())
	}
	return t
}

// lineUp readies the side to be struck, and aims at its first living model.
func (t *target) lineUp(lost lanes.Mask, charged bool) {
	for i, q := range t.engaged {
		t.models.Rows[i], t.woundsLost.Rows[i] = q.standing.Get(), q.hurt.Get()
		t.fateLeft.Rows[i], t.purse.Rows[i] = q.fate.Get(), zero
		if q.Fate > 0 {
			t.purse.Rows[i] = q.mightForFate.Get()
		}
		t.defence.Rows[i] = q.defence(t.b, lost)
		t.isTrapped.Rows[i] = lanes.When(q.trapped || charged && q.fallsToACharge()).Ones()
		t.hasHeroicDefence.Rows[i] = q.heroicAction.And(lanes.When(q.heroicDefence)).Ones()
	}
	last := len(t.engaged) - 1
	firstLiving := lanes.Of(last)
	for i := last; i >= 0; i-- {
		t.nextPlace.Rows[i] = firstLiving
		firstLiving = t.engaged[i].alive.Pick(lanes.Of(i), firstLiving)
	}
	for _, c := range t.columns {
		c.Set(c.Rows[0])
	}
	t.moveTo(firstLiving, firstLiving.Positive())
}

func (t *target) moveTo(place lanes.Vec, where lanes.Mask) {
	if where.Any() {
		t.b.Gather(where, place, t.columns)
	}
}

// takeVolley suffers a volley's successes, and moves on after a death.
func (t *target) takeVolley(successes lanes.Vec, woundsPerBlow int) {
	dies := t.suffer(successes, woundsPerBlow)
	if !dies.Any() {
		return
	}
	dies = dies.And(t.engagedLeft.Get().Positive())
	t.fate.AddIf(dies, t.fateOfNext.Get()) // the dead have none left
	t.moveTo(t.nextPlace.Get(), dies.And(t.standing.Get().Zero()))
}

// fallBack hands the figures back. Squads before the target's own are dead.
func (t *target) fallBack() {
	mark := t.b.Mark()
	for i, q := range t.engaged {
		place := t.place.Get()
		here, passed := place.Equals(lanes.Of(i)), place.Above(lanes.Of(i))
		update := func(own, gathered *lanes.Var, most int) {
			if most > 0 {
				own.Set(here.Pick(gathered.Get().Min(lanes.Of(most)), passed.Pick(zero, own.Get())))
			}
		}
		update(q.standing, t.standing, q.size)
		update(q.hurt, t.hurt, q.Wounds-1)
		update(q.fate, t.fate, q.Fate)
		if q.Fate > 0 && q.mightForFate == q.might {
			update(q.might, t.might, q.Might)
		}
		t.b.Release(mark)
	}
}
