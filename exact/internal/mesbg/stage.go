package mesbg

import (
	"slices"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios"
)

// A stage is one of a volley's one or two rolls, less its number of dice.
type stage struct {
	face   int // the least that passes with no Might
	reroll scenarios.Reroll
	enough int
	purse
	boosts list // the Might already on each die that has any
	opens  bool // a second stage follows
}

type stageAndDice struct {
	stage
	dice int // with no Might on them
}

// A tray holds a stage's dice so far. Of those that failed it keeps only the
// ones that a single reroll or Might could still go to.
type tray struct {
	passing int
	rerolls int
	worst   list // the misses not yet rerolled that are first in line for it, rising
	nearest list // the shortfalls of the others that Might could pay for, rising
}

type trays = solve.Dist[tray]

// A miss is a failed die as one number: its shortfall × missScale + the Might on
// it. So the greatest miss is the one that a single reroll takes.
const missScale = 1 << 20

// stageEnds returns the ends of a stage for its boosted dice and so many more.
func (g *game) stageEnds(s stage, dice int) table[tally] {
	return g.stages.get(g.budget, stageAndDice{s, dice}, func() table[tally] {
		ends := solve.NewDist[tally](g.budget)
		useSingleReroll := func(t tray, chance float64, next *trays) {
			if t.worst == "" || s.opens && t.rerolls <= t.passing {
				g.budget.Spend(trayCost(t))
				ends.Add(s.spendMight(t), chance)
				return
			}
			worst := t.worst.appendTo(nil)
			last := len(worst) - 1
			t.worst, t.rerolls = pack(worst[:last]), t.rerolls-1
			g.rollAgain(s, t, worst[last]%missScale, chance, next)
		}
		rolling := solve.NewDist[tray](g.budget)
		for t, chance := range g.firstRolls(s).at(g.budget, dice).all(g.budget) {
			useSingleReroll(t, chance, rolling)
		}
		for rolling.Len() > 0 {
			rolling = rolling.Then(useSingleReroll)
		}
		return tableOf(g.budget, ends)
	})
}

// firstRolls returns the trays after the boosted dice and each number of others.
func (g *game) firstRolls(s stage) *series[tray] {
	return g.trays.get(g.budget, s, func() *series[tray] {
		start := solve.Certain(g.budget, tray{rerolls: s.rerolls})
		for _, boost := range s.boosts.appendTo(nil) {
			start = start.Then(func(t tray, chance float64, next *trays) { g.rollWoundDie(s, t, boost, chance, next) })
		}
		return &series[tray]{
			after: []table[tray]{tableOf(g.budget, start)},
			step:  func(t tray, chance float64, next *trays) { g.rollWoundDie(s, t, 0, chance, next) },
		}
	})
}

// rollWoundDie adds one die, with the reroll that all failures or ones may get.
func (g *game) rollWoundDie(s stage, t tray, boost int, chance float64, next *trays) {
	failing, covered := clamp(s.face-boost-1, 0, d6), 0
	g.addTray(next, s.passed(t), chance*float64(d6-failing)/d6)
	for face := 1; face <= failing; face++ {
		if covers(s.reroll, face) {
			covered++
		} else {
			g.addTray(next, s.missed(t, face, boost, true), chance/d6)
		}
	}
	if covered > 0 {
		g.rollAgain(s, t, boost, chance*float64(covered)/d6, next)
	}
}

// rollAgain adds a die that has had its reroll.
func (g *game) rollAgain(s stage, t tray, boost int, chance float64, next *trays) {
	failing := clamp(s.face-boost-1, 0, d6)
	g.addTray(next, s.passed(t), chance*float64(d6-failing)/d6)
	for face := 1; face <= failing; face++ {
		g.addTray(next, s.missed(t, face, boost, false), chance/d6)
	}
}

// addTray also charges for the making of the tray.
func (g *game) addTray(to *trays, t tray, chance float64) {
	g.budget.Spend(trayCost(t))
	known := to.Len()
	to.Add(t, chance)
	g.budget.Keep((to.Len() - known) * (len(t.worst) + len(t.nearest)))
}

func trayCost(t tray) int { return 110 + 12*len(t.worst) + 30*len(t.nearest) }

func (s stage) passed(t tray) tray {
	switch {
	case t.passing+1 < s.enough:
		t.passing++
		return t
	case s.opens:
		return tray{passing: t.passing + 1, rerolls: t.rerolls}
	default:
		return tray{passing: s.enough, rerolls: t.rerolls}
	}
}

func (s stage) missed(t tray, face, boost int, mayReroll bool) tray {
	if t.passing >= s.enough {
		return t
	}
	shortfall := s.face - boost - face
	if s.boosts == "" {
		shortfall = min(shortfall, s.might+1) // past that, one die is as bad as another
	}
	if mayReroll && t.rerolls > 0 {
		worst := inserted(t.worst.appendTo(make([]int, 0, 8)), shortfall*missScale+boost)
		if len(worst) <= t.rerolls {
			t.worst = pack(worst)
			return t
		}
		t.worst, shortfall = pack(worst[1:]), worst[0]/missScale
	}
	if shortfall <= s.might {
		t.nearest = pack(s.affordable(t, inserted(t.nearest.appendTo(make([]int, 0, 8)), shortfall)))
	}
	return t
}

// affordable returns the first of some rising shortfalls: those that Might
// would pay for.
func (s stage) affordable(t tray, shortfalls []int) []int {
	might := s.might
	for i, shortfall := range shortfalls {
		if might -= shortfall; might < 0 || t.passing+i >= s.enough {
			return shortfalls[:i]
		}
	}
	return shortfalls
}

func (s stage) spendMight(t tray) tally {
	shortfalls := t.nearest.appendTo(make([]int, 0, 8))
	for _, miss := range t.worst.appendTo(make([]int, 0, 8)) {
		shortfalls = inserted(shortfalls, miss/missScale)
	}
	paid := s.affordable(t, shortfalls)
	end := tally{passing: t.passing + len(paid), purse: purse{t.rerolls, s.might}}
	for _, points := range paid {
		end.might -= points
	}
	if s.opens {
		end.boosts = pack(paid)
	}
	return end
}

func inserted(rising []int, n int) []int {
	at, _ := slices.BinarySearch(rising, n)
	return slices.Insert(rising, at, n)
}
