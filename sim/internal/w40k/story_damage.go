package w40k

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fightsim/sim/internal/lanes"
)

func (s story) saves(wounds lanes.Vec, need int, unsaved lanes.Vec) {
	switch w := s.about(wounds); {
	case w == nil:
	case need == never:
		w.Say(stepDepth, "No save is allowed against %s.", wound.of(w.Value(wounds)))
	default:
		w.Say(stepDepth, "Roll to save (%d+): %v, so %s.", need, w.Dice(), failure.of(w.Value(unsaved)))
	}
}

func (s story) savesRolled() {
	if w := s.ofRoll(); w != nil {
		w.Say(stepDepth, "Roll to save, lowest first: %v.", lanes.Dice(slices.Sorted(slices.Values(w.Dice()))))
	}
}

func (s story) aim(e *entry, aimed lanes.Mask, need int, saves *sortedSaves, failed lanes.Vec) {
	if w := s.about(saves.below[never]); w != nil && w.In(aimed) {
		w.Say(stepDepth, "Precision aims at %s.", e.name)
		s.sortedSaves(e, need, saves, failed)
	}
}

func (s story) sortedSaves(e *entry, need int, saves *sortedSaves, failed lanes.Vec) {
	w := s.b.Watching(saves.open)
	if w == nil || w.Value(e.alive.Get()) == 0 {
		return
	}
	switch left := w.Value(saves.below[never]) - w.Value(saves.applied); {
	case left == 0:
	case need == never:
		w.Say(stepDepth, "%s: no save is allowed against %s.", e.name, wound.of(left))
	default:
		w.Say(stepDepth, "%s (%d+): %s among the %d left.", e.name, need, failure.of(w.Value(failed)), left)
	}
}

// ofLiving returns the watcher if x is above 0 and the blow still has a model to strike.
func (s story) ofLiving(b *blow, x lanes.Vec) *lanes.Watcher {
	if w := s.about(x); w != nil && w.Value(b.to.alive.Get()) > 0 {
		return w
	}
	return nil
}

// alike tells of wounds whose damage needs no roll.
func (s story) alike(b *blow, wounds lanes.Vec) {
	w := s.ofLiving(b, wounds)
	if w == nil {
		return
	}
	damage := fmt.Sprintf("damage %d%s", b.least(), b.changes())
	switch {
	case b.instantDeath && b.to.eternalWarrior:
		damage = "Instant Death, which costs an Eternal Warrior 1 wound"
	case b.instantDeath:
		damage = "Instant Death"
	case b.least() != b.most():
		damage = fmt.Sprintf("damage %v%s, which kills on any roll", b.damage, b.changes())
	}
	w.Say(damageDepth, "%s: %s with %s.", b.to.name, wound.of(w.Value(wounds)), damage)
}

// changes names the rules that change the damage, as in " after Melta 2".
func (b *blow) changes() string {
	var rules []string
	if b.melta > 0 {
		rules = append(rules, fmt.Sprint("Melta ", b.melta))
	}
	if b.halved {
		rules = append(rules, "half damage")
	}
	if b.reduction > 0 {
		rules = append(rules, fmt.Sprint("damage reduction ", b.reduction))
	}
	if len(rules) == 0 {
		return ""
	}
	return " after " + strings.Join(rules, " and ")
}

func (s story) damage(b *blow, what string, damage lanes.Vec) {
	if w := s.ofLiving(b, damage); w != nil {
		w.Say(damageDepth, "%s%s: %d.", what, rolled(w, b.damage), w.Value(damage))
	}
}

func (s story) damageDice(b *blow) {
	w := s.ofRoll()
	if w == nil || w.Value(b.to.alive.Get()) == 0 {
		return
	}
	damage := make([]string, len(w.Dice()))
	for i, face := range w.Dice() {
		damage[i] = strconv.Itoa(b.ofRoll(face + b.damage.Plus))
	}
	w.Say(damageDepth, "Damage%s: %s%s.", rolled(w, b.damage), strings.Join(damage, ", then "), b.changes())
}

func (s story) damageChanged(b *blow, damage lanes.Vec) {
	if w := s.ofLiving(b, damage); w != nil && b.changes() != "" {
		w.Say(damageDepth, "That is %d%s.", w.Value(damage), b.changes())
	}
}

func (s story) feelNoPain(b *blow, points, felt lanes.Vec) {
	if w := s.ofLiving(b, points); w != nil {
		w.Say(damageDepth, "Feel No Pain (%d+): %v, so %s ignored.", b.feelNoPain, w.Dice(), point.of(w.Value(points)-w.Value(felt)))
	}
}

// losses tells what some wounds did to an entry.
func (s story) losses(before, after entryState, wounds lanes.Vec) {
	w := s.about(wounds)
	if w == nil {
		return
	}
	if w.Value(before.alive) == 0 {
		w.Say(damageDepth, "The damage is lost, as no model is left to take it.")
		return
	}
	alive, left := w.Value(after.alive), w.Value(after.left)
	var news []string
	switch slain := w.Value(before.alive) - alive; {
	case slain > 0 && alive == 0:
		news = append(news, model.of(slain)+" slain, none left")
	case slain > 0:
		news = append(news, fmt.Sprintf("%s slain, %d left", model.of(slain), alive))
	}
	switch {
	case alive == 0 || left == after.Wounds:
	case after.Count == 1:
		news = append(news, "down to "+wound.of(left))
	default:
		news = append(news, "one is down to "+wound.of(left))
	}
	w.Say(damageDepth, "%s: %s.", after.name, strings.Join(news, "; "))
}
