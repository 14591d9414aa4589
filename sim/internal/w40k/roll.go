package w40k

import (
	"fightsim/scenarios"
	"fightsim/scenarios/w40k"
	"fightsim/sim/internal/lanes"
)

const (
	d6 = 6
	// never is the number needed by a roll that cannot be made.
	never = d6 + 1
)

// rollAmount rolls an amount such as 2D3+1 some number of times, and adds them up.
func (f *fight) rollAmount(a w40k.Amount, times lanes.Vec) lanes.Vec {
	if a.Dice == 0 {
		return times.Times(a.Plus)
	}
	return f.b.Sum(times.Times(a.Dice), a.Sides).Plus(times.Times(a.Plus))
}

// failures rolls D6s and counts those that fall short of need.
func (f *fight) failures(dice lanes.Vec, need int) lanes.Vec {
	return f.b.Pool(dice, d6, &fallsShortOf[need])
}

var fallsShortOf = func() (byNeed [never + 1]lanes.Faces) {
	for need := range byNeed {
		for face := 1; face < need; face++ {
			byNeed[need][face-1] = 1
		}
	}
	return byNeed
}()

// A test is a hit roll or a wound roll. Its numbers are natural rolls, with any
// modifiers already worked in.
type test struct {
	words    *testWords
	need     lanes.Vec
	critical lanes.Vec // never, or at least need
	// criticalMatters is false if no rule treats a critical unlike another success.
	criticalMatters bool
	reroll          scenarios.Reroll
	singleRerolls   int
	secondTry       int // what a failure that was not rerolled may try for; 0 is none
}

// successes counts the dice that passed a test, and the critical ones among them.
type successes struct{ all, critical lanes.Vec }

// take rolls the dice of a test, and then those that are rerolled, each once.
func (f *fight) take(t *test, dice lanes.Vec) successes {
	if t.need == lanes.Of(never) {
		f.story.impossible(t, dice)
		return successes{}
	}
	mark := f.b.Mark()
	passed, kept := f.rollTest(t, dice, t.keptFrom())
	if t.reroll == scenarios.RerollFish {
		passed.all = kept
	}
	f.story.test(t, passed)
	var failed lanes.Vec // and not yet rerolled
	if t.singleRerolls > 0 || t.secondTry != 0 {
		failed = kept.Minus(passed.all)
	}
	if t.reroll != scenarios.RerollNone {
		passed = f.rollAgain(t, passed, dice.Minus(kept), rerollNames[t.reroll])
	}
	singles := failed.Min(lanes.Of(t.singleRerolls))
	passed = f.rollAgain(t, passed, singles, "Single rerolls")
	if t.secondTry != 0 {
		second := test{words: t.words, need: lanes.Of(t.secondTry)}
		passed = f.rollAgain(&second, passed, failed.Minus(singles), "Second try")
	}
	f.b.Release(mark, passed.all, passed.critical)
	return passed
}

// keptFrom returns the lowest roll that the test's own reroll leaves alone.
func (t *test) keptFrom() lanes.Vec {
	switch t.reroll {
	case scenarios.RerollOnes:
		return lanes.Of(2)
	case scenarios.RerollFailures:
		return t.need
	case scenarios.RerollFish:
		return t.critical
	}
	return lanes.Of(1)
}

// rollTest rolls dice once, and also counts those that reach keptFrom.
func (f *fight) rollTest(t *test, dice, keptFrom lanes.Vec) (passed successes, kept lanes.Vec) {
	needs := [...]lanes.Vec{t.need, keptFrom, lanes.Of(never)}
	if t.criticalMatters {
		needs[2] = t.critical
	}
	var counts [len(needs)]lanes.Vec
	f.b.PassesEach(dice, d6, needs[:], counts[:])
	return successes{all: counts[0], critical: counts[2]}, counts[1]
}

func (f *fight) rollAgain(t *test, before successes, dice lanes.Vec, why string) successes {
	if dice == (lanes.Vec{}) {
		return before
	}
	passed, _ := f.rollTest(t, dice, lanes.Of(1))
	f.story.reroll(t, why, passed)
	return successes{before.all.Plus(passed.all), before.critical.Plus(passed.critical)}
}
