// Package scenarios says what a fight is. Each game's package below it holds
// plain values as they are printed on a card, and nothing that resolves a rule.
//
// In every struct a zero value stands for the key's default. A fight built in Go
// gets the same defaults, checks and limits as one read from a file; each fault
// names its key, as in attacker[0].weapons[1].ap.
package scenarios

// A Scenario is a fight of one game: a pointer to the Fight of package
// magewars, mesbg, w40k or dice.
type Scenario interface {
	// Checked returns a deep copy with the defaults filled in, or an error that
	// lists every fault. Both engines call it first.
	Checked() (Scenario, error)
	// Outline returns what fights of all games have in common.
	Outline() Outline
}

// An Outline is the part of a fight that needs no knowledge of its game.
type Outline struct {
	Name    string
	Game    string // magewars, mesbg, 40k or dice
	Edition string // empty where the game has only one
	Rounds  int    // the most that are fought

	Attacker, Defender []Entry

	// Measures names the whole numbers that a trial ends in, in report order.
	Measures []string
}

// An Entry is a group of identical models on one side.
type Entry struct {
	Name   string
	Count  int
	Points float64 // for one model
}

// First says which side opens a round.
type First string

// The orders of play. Under Alternate the attacker opens the odd rounds.
const (
	AttackerFirst First = "attacker"
	DefenderFirst First = "defender"
	Alternate     First = "alternate"
)

// Reroll says which dice of a roll are rolled again.
type Reroll string

// The rerolls, narrowest first. RerollFish takes all that is not critical.
const (
	RerollNone     Reroll = "none"
	RerollOnes     Reroll = "ones"
	RerollFailures Reroll = "failures"
	RerollFish     Reroll = "fish"
)
