package magewars

import (
	"math"
	"strings"
	"testing"
)

// One die deals 0, 1 or 2, each a third of the time, so 1 on average. Half of
// that is critical. Each case adds its settings to one die against a bare
// target, and the test also holds that the last of them changes the answer.
var workedCases = []struct {
	name, settings, measure string
	want                    float64
}{
	{"dice", "attacker.dice=3", "damage", 3},
	{"count", "attacker.count=2", "damage", 2},
	{"rounds", "rounds=3", "damage", 3},
	{"strikes", "attacker.strikes=2", "damage", 2},
	// (1 + 2) dice and then 1.
	{"bonus", "attacker.strikes=2; attacker.bonus=2", "damage", 4},
	// Two dice of three deal 1 or more.
	{"life", "defender.life=1", "damage", 2.0 / 3},
	// It dies to a 2.
	{"hurt", "defender.life=5; defender.hurt=3", "kill", 1.0 / 3},
	// Criticals give 1/2, and a normal 2 gives 1 a sixth of the time.
	{"armor", "defender.armor=1", "damage", 0.5 + 1.0/6},
	{"piercing", "defender.armor=3; attacker.piercing=2", "damage", 0.5 + 1.0/6},
	{"aegis leaves one die", "attacker.dice=2; defender.aegis=5", "damage", 1},
	// Only a 2 leaves anything.
	{"regenerate", "defender.regenerate=1", "damage", 1.0 / 3},
	{"finite life", "defender.regenerate=1; defender.rules=finite life", "damage", 1},
	{"nonliving has finite life", "defender.regenerate=1; defender.rules=nonliving", "damage", 1},
	// 10+ avoids a quarter of the strikes that it meets.
	{"defense", "attacker.strikes=3; defender.defense=10+", "damage", 0.75 + 2},
	{"defense uses", "attacker.strikes=3; defender.defense=10+; defender.defense_uses=2", "damage", 1.5 + 1},
	{"unlimited uses", "attacker.strikes=3; defender.defense=10+; defender.defense_uses=unlimited", "damage", 2.25},
	{"defenses are reset", "defender.defense=10+; rounds=2", "damage", 1.5},
	{"unavoidable", "defender.defense=10+; bite.rules=unavoidable", "damage", 1},
	{"resilient", "defender.rules=resilient", "damage", 0.5},
	// Two faces of six show a 1, and there is no armor.
	{"incorporeal", "defender.armor=4; defender.rules=incorporeal", "damage", 1.0 / 3},
	{"ethereal", "defender.rules=incorporeal; bite.rules=ethereal", "damage", 1},
	// Every face is now normal, so a 2 of either kind deals 1.
	{"veterans belt", "defender.armor=1; defender.rules=veterans belt", "damage", 1.0 / 3},
	// A blank, a third of the time, is rolled again for 1.
	{"akiros favor", "attacker.rules=akiros favor", "damage", 1 + 1.0/3},
	// Two blanks in a row get one reroll between them: 2 + (1 − (2/3)²).
	{"akiros favor once a round", "attacker.strikes=2; attacker.rules=akiros favor", "damage", 2 + 5.0/9},
	// A 1 or a 2 heals 1.
	{"vampiric", "attacker.life=9; attacker.hurt=5; attacker.rules=vampiric", "taken", 5 - 2.0/3},
	{"ranged does not drain", "attacker.life=9; attacker.hurt=5; attacker.rules=vampiric; bite.rules=ranged", "taken", 5},
	{"nonliving is not drained", "attacker.life=9; attacker.hurt=5; attacker.rules=vampiric; defender.rules=nonliving", "taken", 5},
	{"counterstrike", "defender.counterstrike={dice: 2}", "taken", 2},
	{"ranged is not answered", "defender.counterstrike={dice: 2}; bite.rules=ranged", "taken", 0},
	// The attacker strikes only if the defender's die was blank: 1/3 × 2/3.
	{"first", duel + "first=defender", "kill", 2.0 / 9},
	// Both miss round 1 a ninth of the time, and then the defender opens: 2/3 + 1/9 × 2/9.
	{"alternate", duel + "rounds=2; first=alternate", "kill", 2.0/3 + 2.0/81},

	// A Burn deals 1 in the upkeep of round 1, and is still there in round 2 two
	// times in three: 2 dice + 2 new Burns + 2/3.
	{"burn", "rounds=2; bite.effects={1+: burn}", "damage", 4 + 2.0/3},
	// 2 dice, and upkeeps of 1 and 2.
	{"rot", "rounds=2; bite.effects={1+: rot}", "damage", 5},
	{"bleed on half the faces", "bite.effects={4-9: bleed}", "damage", 1.5},
	{"nonliving does not rot", "bite.effects={1+: [rot, bleed, tainted]}; defender.rules=nonliving", "damage", 1},
	// 2/3 against the armor, 1 without, and 1 for the second marker.
	{"corrode", "defender.armor=1; attacker.strikes=2; bite.effects={1+: corrode}", "damage", 2.0/3 + 2},
	// Regeneration heals the die but not the marker.
	{"tainted", "defender.regenerate=9; bite.effects={1+: tainted}", "damage", 3},
	{"weak", "defender.attacks={dice: 4}; bite.effects={1+: [weak, weak]}", "taken", 2},
	{"daze", "defender.attacks={dice: 4}; bite.effects={1+: [daze, daze]}", "taken", 2},
	// The first strike lands half the time. The second then meets 9+ and lands two
	// times in three; otherwise half the time: 1/2 + 1/3 + 1/4.
	{"daze on a defense", "attacker.strikes=2; defender.defense=7+; defender.defense_uses=2; bite.effects={1+: daze}", "damage", 13.0 / 12},
	{"stun", "defender.attacks={dice: 4}; bite.effects={10+: stun}", "taken", 3},
	// Stunned by each counterstrike, the attacker loses every second round.
	{"stun outlasts the turn", "rounds=4; defender.counterstrike={dice: 1, effects: {1+: stun}}", "damage", 2},
}

const duel = "attacker.life=1; defender.life=1; defender.attacks={dice: 1}; "

func TestWorkedCases(t *testing.T) {
	const oneDie = "attacker: {attacks: [{name: bite, dice: 1}]}, defender: {}"
	for _, c := range workedCases {
		t.Run(c.name, func(t *testing.T) {
			mean := func(settings []string) float64 {
				return solved(t, fightOf(t, oneDie, settings...), false).Measures[c.measure].Mean()
			}
			settings := strings.Split(c.settings, "; ")
			wantClose(t, c.measure, mean(settings), c.want)
			if math.Abs(mean(settings[:len(settings)-1])-c.want) < 1e-6 {
				t.Errorf("%s changes nothing", settings[len(settings)-1])
			}
		})
	}
}
