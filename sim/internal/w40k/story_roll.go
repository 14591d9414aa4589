package w40k

import (
	"fmt"

	"fightsim/scenarios"
	"fightsim/sim/internal/lanes"
)

// testWords is what players call the parts of a test.
type testWords struct {
	verb     string
	success  noun
	critical string
}

var (
	hitWords          = testWords{"hit", hit, "critical"}
	woundWords        = testWords{"wound", wound, "critical"}
	classicWoundWords = testWords{"wound", wound, "rending"}

	rerollNames = map[scenarios.Reroll]string{
		scenarios.RerollOnes:     "Reroll the ones",
		scenarios.RerollFailures: "Reroll the failures",
		scenarios.RerollFish:     "Reroll all that are not critical",
	}
)

func (s story) impossible(t *test, dice lanes.Vec) {
	if w := s.about(dice); w != nil {
		w.Say(stepDepth, "No roll can %s.", t.words.verb)
	}
}

func (s story) test(t *test, passed successes) {
	switch w := s.ofRoll(); {
	case w == nil:
	case t.reroll == scenarios.RerollFish:
		w.Say(stepDepth, "Roll to %s (%d+): %v, with %s to keep.", t.words.verb, w.Value(t.need), w.Dice(), critical.of(w.Value(passed.all)))
	default:
		s.reroll(t, "Roll to "+t.words.verb, passed)
	}
}

func (s story) reroll(t *test, why string, passed successes) {
	w := s.ofRoll()
	if w == nil {
		return
	}
	need := fmt.Sprintf("%d+", w.Value(t.need))
	if w.Value(t.need) == never {
		need = "no roll can " + t.words.verb
	}
	result := t.words.success.of(w.Value(passed.all))
	if criticals := w.Value(passed.critical); criticals > 0 {
		result += fmt.Sprintf(", %d of them %s", criticals, t.words.critical)
	}
	w.Say(stepDepth, "%s (%s): %v, so %s.", why, need, w.Dice(), result)
}
