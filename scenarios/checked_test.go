package scenarios_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"fightsim/scenarios"
	"fightsim/scenarios/dice"
	"fightsim/scenarios/magewars"
	"fightsim/scenarios/mesbg"
	"fightsim/scenarios/w40k"
)

func ExampleScenario() {
	fight := &magewars.Fight{
		Attacker: []magewars.Creature{{Attacks: []magewars.Attack{{Strikes: 2}}}},
		Defender: []magewars.Creature{{Life: 4, Hurt: 4}},
	}
	_, err := fight.Checked()
	fmt.Println(err)
	// Output:
	// attacker[0].attacks[0].dice: dice is required; add it, with a whole number from 1 to 10000
	// defender[0].hurt: with hurt 4 and life 4 it is dead before the fight; keep hurt below life
}

func volley(change func(*w40k.Fight, *w40k.Weapon)) *w40k.Fight {
	fight := &w40k.Fight{
		Edition:  w40k.Tenth,
		Attacker: []w40k.Model{{Weapons: []w40k.Weapon{{BS: 3, Strength: w40k.Amount{Plus: 4}}}}},
		Defender: []w40k.Model{{Toughness: 4}},
	}
	change(fight, &fight.Attacker[0].Weapons[0])
	return fight
}

func TestCheckedFillsACopy(t *testing.T) {
	written := func(f *w40k.Fight, w *w40k.Weapon) {
		w.AP, w.Rules = 2, []w40k.Rule{{Name: w40k.Blast}, {Name: w40k.Anti, Keyword: "Epic-Hero", On: 2}}
		f.Defender[0].Keywords = []string{"EPICHERO"}
	}
	fight := volley(written)
	checked, err := fight.Checked()
	if err != nil {
		t.Fatal(err)
	}
	one := w40k.Amount{Plus: 1}
	want := volley(func(f *w40k.Fight, w *w40k.Weapon) {
		f.Rounds, f.Phase, f.First = 1, w40k.AllPhases, scenarios.AttackerFirst
		for _, m := range []*w40k.Model{&f.Attacker[0], &f.Defender[0]} {
			m.Count, m.Save, m.Wounds = 1, 7, 1
		}
		f.Defender[0].Keywords = []string{"epic hero"}
		w.Copies, w.Attacks, w.Damage, w.AP, w.CriticalHit, w.CriticalWound = 1, one, one, -2, 6, 6
		w.RerollHits, w.RerollWounds = scenarios.RerollNone, scenarios.RerollNone
		w.Rules = []w40k.Rule{{Name: w40k.Blast, X: one}, {Name: w40k.Anti, Keyword: "epic hero", On: 2}}
	})
	if !reflect.DeepEqual(checked, want) {
		t.Errorf("got  %+v\nwant %+v", checked, want)
	}
	if !reflect.DeepEqual(fight, volley(written)) {
		t.Errorf("the original became %+v", fight)
	}
}

func TestCheckedRefusesWhatOnlyGoCanWrite(t *testing.T) {
	orc := mesbg.Model{Fight: 3, Strength: 3, Defence: 4}
	odd := orc
	odd.Needs.Second = 4
	for _, c := range []struct {
		fight scenarios.Scenario
		want  string
	}{
		{(*dice.Fight)(nil), "nil"},
		{(*magewars.Fight)(nil), "nil"},
		{(*mesbg.Fight)(nil), "nil"},
		{(*w40k.Fight)(nil), "nil"},
		{&dice.Fight{}, "roll is required"},
		{&mesbg.Fight{}, "edition is required"},
		{&mesbg.Fight{Edition: mesbg.Edition2018, Attacker: []mesbg.Model{odd}, Defender: []mesbg.Model{orc}}, "attacker[0].needs"},
		{&magewars.Fight{First: "nobody"}, "first: unknown"},
		{&magewars.Fight{Attacker: []magewars.Creature{{DefenseUses: -2}}}, "defense_uses: -2 is below 1"},
		{&magewars.Fight{Attacker: []magewars.Creature{{Counterstrike: &magewars.Attack{Effects: []magewars.Band{{From: 1, To: 99}}}}}}, "effects[0].to"},
		{volley(func(f *w40k.Fight, _ *w40k.Weapon) { f.Defender[0].Points = math.NaN() }), "points"},
		{volley(func(f *w40k.Fight, _ *w40k.Weapon) { f.Defender[0].CoverSave = 4 }), "only in classic"},
		{volley(func(_ *w40k.Fight, w *w40k.Weapon) { w.Copies = math.MaxInt }), "copies"},
		{volley(func(_ *w40k.Fight, w *w40k.Weapon) { w.Damage.Dice = 2 }), "damage"},
		{volley(func(_ *w40k.Fight, w *w40k.Weapon) { w.Rules = []w40k.Rule{{Name: w40k.Melta}} }), "melta needs a number"},
		{volley(func(_ *w40k.Fight, w *w40k.Weapon) { w.Rules = []w40k.Rule{{Name: w40k.Heavy, On: 3}} }), "does not take"},
	} {
		if checked, err := c.fight.Checked(); checked != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v, want %q", c.fight, err, c.want)
		}
	}
}
