package mesbg

import (
	"slices"

	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

type side struct {
	b       *lanes.Batch
	role    string
	squads  []*squad
	engaged []*squad

	engagedLeft, mightSpent *lanes.Var // the first counts models

	chargesInfantry bool
	// These hold for a round. A charge tells only in the first.
	firstRound, charge bool

	dice   *duelDice
	target *target
	volley *volley
}

func newSide(b *lanes.Batch, role string, profiles, enemies []profile) *side {
	s := &side{b: b, role: role, mightSpent: b.Var(0)}
	engaged := 0
	for i := range profiles {
		p := &profiles[i]
		for first := 0; first < p.Count; first += p.squadSize() {
			q := newSquad(b, p, i, first)
			s.squads = append(s.squads, q)
			if !p.support {
				s.engaged, engaged = append(s.engaged, q), engaged+q.size
			}
		}
	}
	s.engagedLeft = b.Var(engaged)
	s.chargesInfantry = slices.ContainsFunc(profiles, func(p profile) bool { return p.charging }) &&
		!slices.ContainsFunc(enemies, func(p profile) bool { return p.cavalry && !p.support })
	s.dice, s.target, s.volley = newDuelDice(s), newTarget(s), newVolley(s)
	return s
}

// beginRound pays for heroic actions.
func (s *side) beginRound(n int) {
	s.firstRound, s.charge = n == 1, n == 1 && s.chargesInfantry
	for _, q := range s.squads {
		if q.heroic {
			mark := s.b.Mark()
			q.heroicActions.Set(q.might.Get().Min(one).If(q.alive()))
			s.spend(q.might, q.heroicActions.Get())
			q.tellHeroicAction(s.b)
			s.b.Release(mark)
		}
	}
	s.tellCharge()
}

func (s *side) spend(might *lanes.Var, points lanes.Vec) {
	might.Take(points)
	s.mightSpent.Add(points)
}

// hasLiving returns the lanes where a model that lives is so.
func (s *side) hasLiving(so func(*squad) bool) lanes.Mask {
	found := lanes.None
	for _, q := range s.squads {
		if so(q) {
			found = found.Or(q.alive())
		}
	}
	return found
}

func (s *side) wiped() lanes.Mask { return s.engagedLeft.Get().Zero() }

func (s *side) read(into *trial.Side) {
	into.Wiped = s.wiped()
	var mark lanes.Mark
	for _, q := range s.squads {
		if q.first == 0 {
			into.Dead, mark = append(into.Dead, zero), s.b.Mark()
		}
		dead := lanes.Of(q.size).Minus(q.standing.Get())
		into.Damage = into.Damage.Plus(dead.Times(q.Wounds)).Plus(q.hurt.Get())
		into.Dead[q.entry] = into.Dead[q.entry].Plus(dead)
		s.b.Release(mark, into.Damage, into.Dead[q.entry])
	}
}
