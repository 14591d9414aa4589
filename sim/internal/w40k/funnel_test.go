package w40k_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fightsim/scenarios"
	"fightsim/sim"
)

var columns = []string{"attacks", "hits", "wounds", "unsaved", "damage", "wasted"}

func funnel(t *testing.T, scenario scenarios.Scenario, trials int64) []sim.Detail {
	t.Helper()
	details, err := sim.Details(t.Context(), scenario, sim.Options{Trials: trials})
	if err != nil {
		t.Fatal(err)
	}
	return details
}

func wantFunnel(t *testing.T, details []sim.Detail, want ...float64) {
	t.Helper()
	if len(details) != len(want) {
		t.Fatalf("the funnel has %d figures, want %d", len(details), len(want))
	}
	for i, d := range details {
		if d.Column != columns[i%len(columns)] {
			t.Fatalf("figure %d is in the column %q", i, d.Column)
		}
		wantMean(t, d.Row+", "+d.Column, d.Counts, want[i])
	}
}

func TestTheFunnelCountsEachStep(t *testing.T) {
	// Of 12 attacks 2 are critical: each is a wound, and a further hit.
	const hits, wounds, unsaved = 10, 2 + 8.0/2, 6.0 / 2
	// Each of 2 points is felt half the time, and a model dies of the first.
	const damage, felt = unsaved * 3.0 / 4, unsaved
	for _, edition := range []string{"10", "11"} {
		wantFunnel(t, funnel(t, fight(t, "edition: "+edition+`
attacker: {count: 4, weapons: {attacks: 3, bs: 3+, strength: 4, damage: 2, rules: [sustained hits 1, lethal hits]}}
defender: {count: 30, toughness: 4, save: 4+, feel_no_pain: 4+}`), 100_000),
			12, hits, wounds, unsaved, damage, felt-damage)
	}
}

func TestWoundsPastADeadUnitAreWasted(t *testing.T) {
	// The first weapon is all but sure to kill: it fails once in 10^10.
	for _, edition := range []string{"10", "11"} {
		wantFunnel(t, funnel(t, fight(t, "edition: "+edition+`
attacker:
  rules: [torrent]
  weapons: [{attacks: 60, strength: 8, damage: D3}, {attacks: 6, strength: 4, damage: 3, rules: [devastating wounds]}]
defender: {count: 2, toughness: 4, save: 5+}`), 100_000),
			60, 60, 50, 100.0/3, 2, 200.0/3-2,
			6, 6, 3, 1+2*2.0/3, 0, 3*(1+2*2.0/3))
	}
}

func TestInstantDeathDealsAllOfAModelsWounds(t *testing.T) {
	wantFunnel(t, funnel(t, fight(t, `edition: classic
attacker: {weapons: {attacks: 6, bs: 3, strength: 8}}
defender: {count: 6, toughness: 4, wounds: 3, feel_no_pain: 2+}`), 100_000),
		6, 3, 2.5, 2.5, 7.5, 0)
}

func TestTheFunnelIsSummedOverTheFight(t *testing.T) {
	for attacks, rounds := range map[int]int{255: 1, 128: 2, 4369: 15, 8192: 8} {
		all := float64(attacks * rounds)
		wantFunnel(t, funnel(t, fight(t, fmt.Sprintf(`edition: 10
rounds: %d
attacker: {weapons: {attacks: %d, strength: 4, rules: [torrent]}}
defender: {count: 10, toughness: 4, wounds: 10000}`, rounds, attacks)), 500),
			all, all, all/2, all/2, all/2, 0)
	}
}

func rowsOf(details []sim.Detail) (rows []string) {
	for row := range slices.Chunk(details, len(columns)) {
		rows = append(rows, row[0].Table+" | "+row[0].Row)
	}
	return rows
}

func TestEachWeaponInUseHasARowOfItsOwn(t *testing.T) {
	got := rowsOf(funnel(t, fight(t, `edition: 10
phase: shooting
attacker:
  toughness: 4
  weapons:
    - {name: Gun, bs: 3+, strength: 4}
    - {name: Gun, bs: 3+, strength: 5}
    - {name: Knife, ws: 3+, strength: 4}
    - {name: Spare, bs: 3+, strength: 4, use: false}
defender: [{name: Mob, toughness: 4}, {toughness: 4, weapons: {bs: 5+, strength: 4}}]`), 64))
	want := []string{
		"The attacker's weapons, step by step | Gun",
		"The attacker's weapons, step by step | Gun (2)",
		"The defender's weapons, step by step | Defender 2: weapon 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestTheWeaponsOfALongListShareTheLastRow(t *testing.T) {
	details := funnel(t, fight(t, "edition: 10\ndefender: {toughness: 4}\nattacker:\n"+
		strings.Repeat("- {weapons: {bs: 3+, strength: 4}}\n", 1000)), 64)
	rows := rowsOf(details)
	if len(rows) != 40 || !strings.HasSuffix(rows[39], "| 961 other weapons") {
		t.Fatalf("the rows are %q", rows)
	}
	wantMean(t, "their attacks", details[39*len(columns)].Counts, 961)
}
