package mesbg

import (
	"fmt"
	"slices"

	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// The story files tell a replayed trial. Nothing in them rolls or changes the state.

const (
	actionDepth = 1
	stepDepth   = 2
)

// modelName names the squad's nth model, from 0, counting the dead.
func (q *squad) modelName(n int) string { return trial.ModelName(q.name, q.first+n, q.Count) }

// livingName names the nth of the squad's living models, from 0.
func (q *squad) livingName(w *lanes.Watcher, n int) string {
	return q.modelName(q.size - w.Value(q.standing.Get()) + n)
}

func (q *squad) mightLeft(w *lanes.Watcher) int { return w.Value(q.might.Get()) }

func (q *squad) tellHeroicAction(b *lanes.Batch) {
	w := b.Watching(q.alive())
	if w == nil {
		return
	}
	action := "Heroic Combat"
	switch {
	case q.heroicStrike:
		action = "Heroic Strike"
	case q.heroicStrength:
		action = "Heroic Strength"
	case q.heroicDefence:
		action = "Heroic Defence"
	}
	if w.In(q.actsHeroically()) {
		w.Say(actionDepth, "%s spends 1 Might on %s (%d left).", q.livingName(w, 0), action, q.mightLeft(w))
	} else {
		w.Say(actionDepth, "%s has no Might for %s.", q.livingName(w, 0), action)
	}
}

func (s *side) tellCharge() {
	if w := s.b.Watcher(); w != nil && s.charge {
		w.Say(actionDepth, "The %s's cavalry charges infantry, for one more Attack each.", s.role)
	}
}

// tellChange tells the die that was just rolled to change one of a model's figures.
func (q *squad) tellChange(b *lanes.Batch, where lanes.Mask, rule, verb, figure string) {
	if w := b.Watching(where); w != nil {
		w.Say(stepDepth, "%s: %s %s %v %s.", rule, q.livingName(w, 0), verb, w.Dice(), figure)
	}
}

func (f *fight) tellDuel() {
	if w := f.b.Watcher(); w != nil {
		w.Say(actionDepth, "The duel.")
	}
}

// scored gives some of the hand's faces, with their scores if those differ.
func (h *hand) scored(faces ...int) string {
	scores := make(lanes.Dice, len(faces))
	for i, face := range faces {
		scores[i] = int(h.duelScores[face-1])
	}
	if slices.Equal(scores, faces) {
		return scores.String()
	}
	return fmt.Sprintf("%v (scoring %v)", lanes.Dice(faces), scores)
}

func (d *duelDice) tellRoll(h *hand) {
	w := d.b.Watching(h.alive())
	if w == nil {
		return
	}
	h.watched = slices.Clone(w.Dice())
	each := h.duelDice(d.charge)
	for at := 0; at < len(h.watched); at += each {
		w.Say(stepDepth, "%s rolls %s.", h.livingName(w, at/each), h.scored(h.watched[at:at+each]...))
	}
}

func (d *duelDice) tellReroll(h *hand, where lanes.Mask, source string) {
	w := d.b.Watching(where)
	if w == nil {
		return
	}
	const rerolled = 0
	lowest := -1
	for i, face := range h.watched {
		if face != rerolled && (lowest < 0 || h.duelScores[face-1] < h.duelScores[h.watched[lowest]-1]) {
			lowest = i
		}
	}
	name := h.livingName(w, lowest/h.duelDice(d.charge))
	w.Say(stepDepth, "%s uses %s on its %d, and gets %s.", name, source, h.watched[lowest], h.scored(w.Dice()...))
	h.watched[lowest] = rerolled
}

func (f *fight) tellStanding() {
	w := f.b.Watcher()
	if w == nil {
		return
	}
	for _, d := range []*duelDice{f.attacker.dice, f.defender.dice} {
		top, reach, lift := w.Value(d.top.best.Get()), w.Value(d.reach.best.Get()), ""
		if reach > top {
			lift = fmt.Sprintf(", which Might could make %d,", reach)
		}
		w.Say(stepDepth, "The %s's best is %d%s at Fight %d.", d.role, top, lift, w.Value(d.fight))
	}
}

func (h *hand) tellMight(b *lanes.Batch, pays lanes.Mask, points, goal lanes.Vec) {
	if w := b.Watching(pays); w != nil {
		w.Say(stepDepth, "%s spends %d Might to score %d (%d left).", h.livingName(w, 0), w.Value(points), w.Value(goal), h.mightLeft(w))
	}
}

func (f *fight) tellRollOff(level lanes.Mask, need lanes.Vec) {
	if w := f.b.Watching(level); w != nil {
		w.Say(stepDepth, "The roll-off is a %v, where the attacker needs %d+.", w.Dice(), w.Value(need))
	}
}

func (f *fight) tellWinner(attackerWon lanes.Mask) {
	if w := f.b.Watcher(); w != nil {
		w.Say(actionDepth, "The %s wins the duel.", w.Either(attackerWon, f.attacker.role, f.defender.role))
	}
}
