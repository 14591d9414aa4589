package w40k

import (
	"slices"

	"fightsim/scenarios/w40k"
)

// A look is what is read from a target's living models before it is attacked.
type look struct {
	models    int
	toughness int
	ws        int
	stealthy  bool // all have Stealth
	obscured  bool // each has cover or Stealth
	large     bool // each is a monster or a vehicle
	keywords  map[string]bool
}

// lookAt reads a side, given how many models of each entry live.
func lookAt(side []w40k.Model, living func(entry int) int) look {
	l := look{stealthy: true, obscured: true, large: true, keywords: map[string]bool{}}
	var toughest toughness
	for i := range side {
		model, count := &side[i], living(i)
		if count == 0 {
			continue
		}
		if l.models == 0 {
			l.ws = model.WS
		}
		l.models += count
		toughest.include(model.Toughness, isCharacter(model))
		stealth := hasRule(model.Rules, w40k.Stealth)
		l.stealthy = l.stealthy && stealth
		l.obscured = l.obscured && (stealth || hasRule(model.Rules, w40k.Cover))
		l.large = l.large && (slices.Contains(model.Keywords, "monster") || slices.Contains(model.Keywords, "vehicle"))
		for _, keyword := range model.Keywords {
			l.keywords[keyword] = true
		}
	}
	l.toughness = toughest.ofUnit()
	return l
}

// lookAtWhole reads a side that has lost no model.
func lookAtWhole(side []w40k.Model) look {
	return lookAt(side, func(entry int) int { return side[entry].Count })
}

func isCharacter(model *w40k.Model) bool { return slices.Contains(model.Keywords, "character") }

// toughness gathers the highest Toughness among living models.
type toughness struct{ bodyguards, characters int }

func (t *toughness) include(value int, character bool) {
	if character {
		t.characters = max(t.characters, value)
	} else {
		t.bodyguards = max(t.bodyguards, value)
	}
}

func (t toughness) ofUnit() int {
	if t.bodyguards > 0 {
		return t.bodyguards
	}
	return t.characters
}
