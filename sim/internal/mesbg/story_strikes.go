package mesbg

import (
	"fmt"

	"fightsim/scenarios"
	"fightsim/scenarios/mesbg"
	"fightsim/sim/internal/lanes"
)

var rerollWords = map[scenarios.Reroll]string{
	scenarios.RerollOnes:     "Rerolls 1s, and gets",
	scenarios.RerollFailures: "Rerolls failures, and gets",
}

func counted(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return fmt.Sprint(n, " ", plural)
}

// span names a run of the squad's living models, and gives them a verb's ending.
func (q *squad) span(w *lanes.Watcher, first, last int) (names, ending string) {
	if first == last {
		return q.livingName(w, first), "s"
	}
	return q.livingName(w, first) + " to " + q.livingName(w, last), ""
}

func (q *squad) tellShielding(b *lanes.Batch, where lanes.Mask) {
	if w := b.Watching(where); w != nil {
		names, s := q.span(w, 0, w.Value(q.standing.Get())-1)
		w.Say(actionDepth, "%s shield%s, and so make%[2]s no Strikes.", names, s)
	}
}

func (n needs) told(w *lanes.Watcher) string {
	if w.In(n.impossible) {
		return "which cannot wound"
	}
	return "needing " + mesbg.WoundRoll{First: w.Value(n.first), Second: w.Value(n.second)}.String()
}

func (v *victim) name(w *lanes.Watcher) string {
	q := v.engaged[w.Value(v.place)]
	return q.modelName(q.size - w.Value(v.standing.Get()))
}

func (v *volley) tellAim(striking lanes.Mask, strikes, left lanes.Vec) {
	w := v.b.Watching(striking)
	if w == nil {
		return
	}
	q, each := v.striker, v.striker.attacks(v.charge)
	made := w.Value(q.standing.Get())*each - w.Value(left)
	names, s := q.span(w, made/each, (made+w.Value(strikes)-1)/each)
	how := ""
	if q.rend {
		how = " with Rend"
	} else if q.bladesOfTheDead {
		how = " with Blades of the Dead"
	}
	line := fmt.Sprintf("%s make%s %s of Strength %d at %s%s, %s",
		names, s, counted(w.Value(strikes), "Strike", "Strikes"), w.Value(v.strength), v.victim.name(w), how, v.needs.told(w))
	switch {
	case w.In(v.needs.impossible):
		w.Say(actionDepth, "%s.", line)
		return
	case w.In(v.defended):
		line += " unaided, against Heroic Defence"
	case v.modifier != 0:
		line += fmt.Sprintf(" with %+d to the roll", v.modifier)
	}
	w.Say(actionDepth, "%s%s.", line, w.Either(v.trapped, "; it is trapped, so a Strike rolls two dice", ""))
}

func (q *squad) tellStab(b *lanes.Batch, n needs) {
	if w := b.Watching(q.alive()); w != nil {
		w.Say(actionDepth, "%s stabbed and lost, so it takes a hit of Strength %d, %s.", q.livingName(w, 0), stabStrength, n.told(w))
	}
}

func tellPool(b *lanes.Batch, verb string, passing lanes.Vec) {
	w := b.Watcher()
	if w == nil || len(w.Dice()) == 0 {
		return
	}
	result := counted(w.Value(passing), "passes", "pass")
	if len(w.Dice()) == 1 {
		result = verdict(w.Value(passing) == 1)
	}
	w.Say(stepDepth, "%s %v: %s.", verb, w.Dice(), result)
}

func verdict(passes bool) string {
	if passes {
		return "it passes"
	}
	return "it fails"
}

func (v *volley) tellSecondStage(rolls lanes.Vec) {
	if w := v.b.Watcher(); w != nil && w.Value(rolls) > 0 {
		w.Say(stepDepth, "The second stage needs %d+.", w.Value(v.needs.second))
	}
}

// face returns what the die shows, if it has failed.
func (die *woundDie) face(w *lanes.Watcher) int {
	return w.Value(die.need.Get()) - w.Value(die.short.Get())
}

// result tells a new face of the die.
func (die *woundDie) result(w *lanes.Watcher, face lanes.Vec) string {
	text := fmt.Sprint(w.Value(face))
	if points := w.Value(die.might.Get()); points > 0 {
		text += fmt.Sprintf(", with its %d Might again", points)
	}
	return text + ": " + verdict(w.Value(face) >= w.Value(die.need.Get()))
}

func (v *volley) tellDie(die *woundDie, where lanes.Mask, verb string, face lanes.Vec) {
	if w := v.b.Watching(where); w != nil {
		w.Say(stepDepth, "%s %s.", verb, die.result(w, face))
	}
}

func (v *volley) tellSingleReroll(die *woundDie, where lanes.Mask, face lanes.Vec) {
	if w := v.b.Watching(where); w != nil {
		w.Say(stepDepth, "%s uses its own reroll on the %d, and gets %s.", v.striker.livingName(w, 0), die.face(w), die.result(w, face))
	}
}

func (v *volley) tellMight(die *woundDie, where lanes.Mask, points lanes.Vec) {
	if w := v.b.Watching(where); w != nil {
		w.Say(stepDepth, "%s spends %d Might to make the %d pass (%d left).",
			v.striker.livingName(w, 0), w.Value(points), die.face(w), v.striker.mightLeft(w))
	}
}

func (v *victim) tellFate(rolling lanes.Mask, saves lanes.Vec) {
	if w := v.b.Watching(rolling); w != nil {
		result := "fails"
		if w.Value(saves) > 0 {
			result = "saves a wound"
		}
		w.Say(stepDepth, "%s spends 1 Fate (%d left) and rolls %v, which %s.", v.name(w), w.Value(v.fate.Get()), w.Dice(), result)
	}
}

func (v *victim) tellMightOnFate(saved lanes.Mask, points lanes.Vec) {
	if w := v.b.Watching(saved); w != nil {
		w.Say(stepDepth, "%s spends %d Might to make that roll save it (%d left).", v.name(w), w.Value(points), w.Value(v.might.Get()))
	}
}

func (v *victim) tellWounds(lost, hurt lanes.Vec) {
	w := v.b.Watcher()
	if w == nil || w.Value(lost) == 0 {
		return
	}
	if left := w.Value(v.wounds) - w.Value(hurt); left > 0 {
		w.Say(stepDepth, "%s loses %s (%d left).", v.name(w), counted(w.Value(lost), "wound", "wounds"), left)
	} else {
		w.Say(stepDepth, "%s dies.", v.name(w))
	}
}
