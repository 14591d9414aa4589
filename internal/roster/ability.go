package roster

import (
	"regexp"
	"slices"
	"strings"

	"fightsim/internal/keys"
)

// readAbilities gives the models what their rules and abilities grant outright,
// and lists the others as ignored.
func (u *unitReader) readAbilities() {
	bearers := map[*selection][]*group{}
	for _, g := range u.groups {
		for _, p := range g.gear {
			bearers[p.selection] = append(bearers[p.selection], g)
		}
	}
	for s := range u.top.all(nil) {
		own := bearers[s]
		if s == u.top || own == nil && (s.number >= u.size() || s.children != nil) {
			own = u.groups
		}
		for _, p := range s.those((*profile).isAbility) {
			u.readAbility(p, own)
		}
		if own == nil {
			own = u.groups
		}
		for _, rule := range s.rules {
			u.readRuleOf(s, rule, own)
		}
	}
}

var invulnerableName = regexp.MustCompile(`(?i)^\W*(\d\W*)?invulnerable\b`)

func isInvulnerable(p *profile) bool { return invulnerableName.MatchString(p.name) }

// readAbility reads a profile. Its bearers are nil if it is listed for the unit,
// and the roster does not say which model has it.
func (u *unitReader) readAbility(p *profile, bearers []*group) {
	if p.typeName == "transport" {
		return
	}
	b, forUnit, whole := readProse(p.prose)
	byName := isInvulnerable(p) || readRule(p.name) != boon{}
	switch {
	case isInvulnerable(p):
		if b.invulnerable, whole = readInvulnerable(p.prose); !saveRoll.MatchString(p.prose) {
			b.invulnerable, whole = readInvulnerable(p.name + " " + phased.FindString(strings.ToLower(p.prose)))
		}
		bearers = named(p, bearers)
	case byName && b == boon{} && !condition.MatchString(strings.ToLower(p.prose)):
		b, whole = readRule(p.name), true
	}
	if forUnit && !isInvulnerable(p) || bearers == nil && byName {
		bearers = u.groups
	}
	if b == (boon{}) || bearers == nil {
		u.ignored.addAbilities(p.name)
		return
	}
	for _, g := range bearers {
		g.gain(b)
	}
	if !byName {
		u.notes.add("%s is read as %v", p.name, b)
	}
	if !whole {
		u.ignored.add("%s (all but %v)", p.name, b)
	}
}

// named returns those of the groups that an invulnerable save is for, where it
// names some to have it or to be excluded.
func named(p *profile, groups []*group) []*group {
	subject, _, _ := strings.Cut(strings.ToLower(p.prose), "+")
	subject, excluded, excludes := strings.Cut(subject, "excluding")
	words := stems(p.name + " " + subject)
	if excludes {
		words = stems(excluded)
	}
	mentioned := func(g *group) bool {
		title := stems(loadout.ReplaceAllString(g.from.name, ""))
		return len(title) > 0 && !slices.ContainsFunc(title, func(word string) bool { return !slices.Contains(words, word) })
	}
	if forAll := strings.Contains(subject, "in this unit") || strings.HasPrefix(subject, "this unit has"); forAll && !excludes || !slices.ContainsFunc(groups, mentioned) {
		return groups
	}
	return slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return mentioned(g) == excludes })
}

// readRuleOf reads one of a selection's rules. Data also links rules just to
// explain a weapon's keywords or an ability's prose, and those grant nothing.
func (u *unitReader) readRuleOf(s *selection, rule string, bearers []*group) {
	b := readRule(rule)
	if s.explains(rule, b, s != u.top && !u.isModel(s)) {
		return
	}
	if b == (boon{}) {
		u.ignored.addAbilities(rule)
		return
	}
	for _, g := range bearers {
		g.gain(b)
	}
}

// explains reports whether a rule only spells out what the selection's profiles say.
func (s *selection) explains(rule string, b boon, wargear bool) bool {
	folded := keys.Fold(rule)
	for _, p := range s.gather(func(p *profile) bool { return !p.isModel() }, nil) {
		switch mentions := strings.Contains(keys.Fold(p.prose), folded); {
		case !mentions:
		case b == boon{} && (p.isWeapon() || wargear || folded == "feelnopain"):
			return true
		case wargear && condition.MatchString(strings.ToLower(p.prose)):
			return true
		}
	}
	return false
}
