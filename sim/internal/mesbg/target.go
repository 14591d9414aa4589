package mesbg

import "fightsim/sim/internal/lanes"

// A target is the first living engaged model of a side that has lost the duel.
// That differs from lane to lane, so its squad's figures are gathered here for
// the Strikes, and handed back after them.
type target struct {
	*side
	columns []*lanes.Column // with a row for each engaged squad

	place, nextPlace                lanes.Column // the next is that of a squad that lives
	standing, hurt, fate, might     lanes.Column
	wounds, fateOfNextModel         lanes.Column
	defence, trapped, heroicDefence lanes.Column

	strengths, resistsTheDead []int // by place
}

func newTarget(s *side) *target {
	t := &target{side: s}
	t.columns = []*lanes.Column{
		&t.place, &t.nextPlace, &t.standing, &t.hurt, &t.fate, &t.might,
		&t.wounds, &t.fateOfNextModel, &t.defence, &t.trapped, &t.heroicDefence,
	}
	for _, c := range t.columns {
		*c = lanes.Column{Var: s.b.Scratch(), Rows: make([]lanes.Vec, len(s.engaged))}
	}
	for i, q := range s.engaged {
		t.place.Rows[i], t.wounds.Rows[i] = lanes.Of(i), lanes.Of(q.Wounds)
		if q.size > 1 {
			t.fateOfNextModel.Rows[i] = lanes.Of(q.Fate)
		}
		t.strengths, t.resistsTheDead = append(t.strengths, q.Strength), append(t.resistsTheDead, q.resistsTheDead())
	}
	return t
}

// lineUp readies the side to be struck, and aims at its first living model.
func (t *target) lineUp(charged bool) {
	for i, q := range t.engaged {
		t.standing.Rows[i], t.hurt.Rows[i], t.fate.Rows[i] = q.standing.Get(), q.hurt.Get(), q.fate.Get()
		if q.spendsOnFate() {
			t.might.Rows[i] = q.might.Get()
		}
		t.defence.Rows[i] = q.defence(t.b)
		t.trapped.Rows[i] = lanes.When(q.trapped || charged && q.fallsToACharge()).Ones()
		if q.heroicDefence {
			t.heroicDefence.Rows[i] = q.heroicActions.Get()
		}
	}
	last := len(t.engaged) - 1
	firstLiving := lanes.Of(last)
	for i := last; i >= 0; i-- {
		t.nextPlace.Rows[i] = firstLiving
		firstLiving = t.engaged[i].alive().Pick(lanes.Of(i), firstLiving)
	}
	for _, c := range t.columns {
		c.Set(c.Rows[0])
	}
	t.b.Gather(firstLiving.Positive(), firstLiving, t.columns)
}

func (t *target) victim() victim {
	return victim{
		side: t.side, place: t.place.Get(), wounds: t.wounds.Get(),
		standing: t.standing.Var, hurt: t.hurt.Var, fate: t.fate.Var, might: t.might.Var,
	}
}

// moveOn aims at the next living model, if there is one, where the target died.
func (t *target) moveOn(died lanes.Mask) {
	if !died.Any() {
		return
	}
	died = died.And(t.engagedLeft.Get().Positive())
	t.fate.AddIf(died, t.fateOfNextModel.Get()) // the dead have none left
	t.b.Gather(died.And(t.standing.Get().Zero()), t.nextPlace.Get(), t.columns)
}

// fallBack hands the figures back. Squads before the target's own are dead.
func (t *target) fallBack() {
	place := t.place.Get()
	mark := t.b.Mark()
	for i, q := range t.engaged {
		here, passed := place.Equals(lanes.Of(i)), place.Above(lanes.Of(i))
		if !here.Any() && !passed.Any() {
			continue
		}
		update := func(own *lanes.Var, gathered *lanes.Column, most int) {
			if most > 0 {
				own.Set(here.Pick(gathered.Get().Min(lanes.Of(most)), passed.Pick(zero, own.Get())))
			}
		}
		update(q.standing, &t.standing, q.size)
		update(q.hurt, &t.hurt, q.Wounds-1)
		update(q.fate, &t.fate, q.Fate)
		if q.spendsOnFate() {
			update(q.might, &t.might, q.Might)
		}
		t.b.Release(mark)
	}
}
