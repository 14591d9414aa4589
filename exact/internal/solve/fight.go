package solve

import "fightsim/internal/measure"

const (
	// chainShare is the part of the budget that the chain may use before the
	// capped rounds, which matter more, have had their turn.
	chainShare = 0.3
	// endlessShare is the part spent on the rounds of a fight that can neither
	// end nor be solved to its limit, so that "never" is not kept waiting.
	endlessShare = 0.2
	// fewRounds is about as many as can be played for the cost of listing every
	// state's moves.
	fewRounds = 20

	// Once a fight goes on with less than a remote chance, which no sample
	// could show, its further rounds get at most remoteShare of the budget.
	// What is then left is cut.
	remote      = 1e-15
	remoteShare = 0.15
)

// A solver shares a budget between a fight's two questions: where it stands
// after the last round, and how long it lasts with no limit.
type solver[S comparable] struct {
	*record[S]
	rounds   player[S]
	coarser  Game[S] // stands in for the game in the chain, if not nil
	chain    *chain[S]
	uncapped *Uncapped
}

// Fight plays a game for as many of the plan's rounds as fit the budget. If not
// even one does, it stops as the budget's own methods do.
func Fight[S comparable](budget *Budget, game Game[S], plan Plan) *Result {
	s := &solver[S]{
		record:   newRecord(budget, game, plan),
		rounds:   &byRules[S]{budget, game, Certain(budget, game.Start())},
		uncapped: plan.Uncapped,
	}
	s.play(s.rounds)
	if plan.Rounds <= 1 {
		return s.result()
	}
	if game, ok := game.(Coarsener[S]); ok {
		s.coarser = game.Coarser()
	}
	if s.uncapped == nil || s.coarser == nil && plan.Rounds > fewRounds {
		budget.Fits(chainShare, s.solveChain)
	}
	s.playOut()
	result := s.result()
	result.Uncapped = s.length(result)
	return result
}

// solveChain finds the mean length, and on the way a faster player.
func (s *solver[S]) solveChain() {
	switch {
	case s.chain != nil:
	case s.coarser != nil:
		s.chain = explore(s.budget, s.coarser, s.plan)
	default:
		s.chain = explore(s.budget, s.game, s.plan)
	}
	if s.uncapped == nil {
		s.uncapped = s.chain.length()
	}
}

// playOut plays the rounds after the first, as far as they fit.
func (s *solver[S]) playOut() {
	s.budget.Fits(1, func() { s.playWhile(func() bool { return s.live.chance >= remote && !s.hopeless() }) })
	if s.live.chance >= remote {
		if s.hopeless() {
			s.budget.Fits(endlessShare, func() { s.playWhile(func() bool { return true }) })
		}
		return
	}
	s.budget.Fits(remoteShare, func() { s.playWhile(func() bool { return s.live.count > 0 }) })
	if s.played < s.plan.Rounds {
		s.skipToEnd()
	}
}

func (s *solver[S]) playWhile(worthwhile func() bool) {
	for s.played < s.plan.Rounds && worthwhile() {
		s.choosePlayer()
		if s.played > 1 && s.growing {
			s.budget.Expect(float64(s.lastCost), 0) // the next round is no smaller
		}
		s.play(s.rounds)
	}
}

// choosePlayer goes over to the chain once its moves are cheaper than the rules.
func (s *solver[S]) choosePlayer() {
	if _, slow := s.rounds.(*byRules[S]); !slow || s.chain == nil || s.coarser != nil {
		return
	}
	if cost := s.live.count*s.chain.count/len(s.chain.moves) + 3*len(s.chain.moves); int64(cost) < 2*s.lastCost {
		s.rounds = s.chain.player(s.live, s.plan.phase(s.played+1))
	}
}

// hopeless reports whether the game says that the fight is endless, and its
// rounds will plainly not all fit.
func (s *solver[S]) hopeless() bool {
	if s.plan.Uncapped == nil || !s.plan.Uncapped.Endless || s.played < 2 || !s.growing || s.live.chance < 0.5 {
		return false
	}
	return s.plan.Rounds > 5*fewRounds && s.lastCost*int64(s.plan.Rounds-s.played) > s.budget.stepLimit
}

func (s *solver[S]) length(capped *Result) *Uncapped {
	switch {
	case s.uncapped != nil:
	case s.live.count == 0 && s.cut == 0: // the limit was never reached
		return &Uncapped{Mean: capped.Measures[measure.Rounds].Mean()}
	case !s.budget.Fits(1, s.solveChain):
		return &Uncapped{Reason: "the fight with no round limit is too large for the exact budget"}
	}
	return s.uncapped
}
