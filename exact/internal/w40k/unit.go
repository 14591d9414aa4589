package w40k

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"fightsim/exact/internal/solve"
	"fightsim/scenarios/w40k"
)

// A unit numbers the states that one side can be in.
//
// A track is a run of entries that can only be hurt in order, so that the
// wounds it has lost say all there is to say about it. Most units are one
// track; Precision adds one for the characters, and 10th edition's Hazardous
// one for each entry that it can hurt. A state has a digit for each track. So 0
// is the unhurt unit, and any harm leads to a higher number.
type unit struct {
	budget   *solve.Budget
	models   []w40k.Model
	slots    []slot    // for each entry
	defences []defence // each different one, once
	wiped    int       // the highest state
	stride   int       // of the highest digit
	known    []standing
	lookCost int
}

// A slot places an entry on its track.
type slot struct {
	stride, radix int // of the track's digit
	before        int // the track's wounds that are lost before this entry's
	firstModel    int // counted over the whole side, from 1
	defence       int
	character     bool
}

// A standing is what follows from one state.
type standing struct {
	state            int
	front, character place // the first living model, and the first living character
	toughness        int
	models           int
	healed           int // the state with the living models' wounds made good
	deadEntries      int // the state with the living entries made whole
}

// A place is a model that a wound can go to. The zero place is no model.
type place struct{ model, defence, woundsLeft, stride int }

// mostKnown limits the standings that a unit remembers. It is a power of two.
const mostKnown = 1 << 14

// newUnit is given the side's own weapons and those that attack it.
func newUnit(budget *solve.Budget, models []w40k.Model, own, enemy []*weapon) *unit {
	u := &unit{budget: budget, models: models, slots: make([]slot, len(models))}
	numbered := 1
	for i := range models {
		d := defenceOf(&models[i])
		if !slices.Contains(u.defences, d) {
			u.defences = append(u.defences, d)
		}
		u.slots[i] = slot{firstModel: numbered, defence: slices.Index(u.defences, d), character: isCharacter(&models[i])}
		numbered += models[i].Count
		u.lookCost += 100 + 50*len(models[i].Keywords)
		budget.Spend(10 * len(u.defences))
	}
	for _, track := range u.tracks(own, enemy) {
		u.addTrack(track)
	}
	size := min(1<<bits.Len(uint(u.wiped)), mostKnown)
	budget.Keep(size * int(unsafe.Sizeof(standing{})))
	u.known = slices.Repeat([]standing{{state: -1}}, size)
	return u
}

func (u *unit) tracks(own, enemy []*weapon) (tracks [][]int) {
	hazardous := make([]bool, len(u.models))
	for _, w := range own {
		if w.edition == w40k.Tenth && w.has(w40k.Hazardous) {
			hazardous[w.entry] = true
		}
	}
	sniped := anyHas(enemy, w40k.Precision)
	var characters, others []int
	for i := range u.models {
		switch {
		case hazardous[i]:
			tracks = append(tracks, []int{i})
		case sniped && u.slots[i].character:
			characters = append(characters, i)
		default:
			others = append(others, i)
		}
	}
	return append(tracks, characters, others)
}

func (u *unit) addTrack(entries []int) {
	if len(entries) == 0 {
		return
	}
	wounds := 0
	for _, i := range entries {
		u.slots[i].before = wounds
		wounds += u.models[i].Count * u.models[i].Wounds
	}
	u.stride = u.wiped + 1
	if float64(u.stride)*float64(wounds+1) > math.MaxInt/4 {
		u.budget.Expect(0, math.Inf(1)) // too many states to number
	}
	for _, i := range entries {
		u.slots[i].stride, u.slots[i].radix = u.stride, wounds+1
	}
	u.wiped += wounds * u.stride
}

// woundsLost returns the wounds that an entry has lost in a state.
func (u *unit) woundsLost(state, entry int) int {
	s, model := &u.slots[entry], &u.models[entry]
	return min(max(state/s.stride%s.radix-s.before, 0), model.Count*model.Wounds)
}

func (u *unit) living(state, entry int) int {
	return u.models[entry].Count - u.woundsLost(state, entry)/u.models[entry].Wounds
}

// firstOf returns an entry's first living model, if it has one.
func (u *unit) firstOf(state, entry int) place {
	s, model, lost := &u.slots[entry], &u.models[entry], u.woundsLost(state, entry)
	if lost == model.Count*model.Wounds {
		return place{}
	}
	return place{s.firstModel + lost/model.Wounds, s.defence, model.Wounds - lost%model.Wounds, s.stride}
}

// after returns the state once the model has lost some wounds. Those beyond its
// death are lost.
func (p *place) after(state, wounds int) int { return state + min(wounds, p.woundsLeft)*p.stride }

func (u *unit) look(state int) look {
	u.budget.Spend(u.lookCost)
	return lookAt(u.models, func(entry int) int { return u.living(state, entry) })
}

// at returns a state's standing, which holds until the next call.
func (u *unit) at(state int) *standing {
	s := &u.known[state&(len(u.known)-1)]
	if s.state != state {
		*s = u.survey(state)
	}
	return s
}

func (u *unit) survey(state int) standing {
	u.budget.Spend(30 + 20*len(u.models))
	s := standing{state: state}
	var toughest toughness
	for i := range u.models {
		model, slot, living := &u.models[i], &u.slots[i], u.living(state, i)
		dead := (model.Count - living) * model.Wounds * slot.stride
		s.healed += dead
		if living == 0 {
			s.deadEntries += dead
			continue
		}
		if s.models == 0 {
			s.front = u.firstOf(state, i)
		}
		if slot.character && s.character.model == 0 {
			s.character = u.firstOf(state, i)
		}
		s.models += living
		toughest.include(model.Toughness, slot.character)
	}
	s.toughness = toughest.ofUnit()
	return s
}
