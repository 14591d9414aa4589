package sim_test

import (
	"context"
	"fmt"
	"log"

	"fightsim/exact"
	"fightsim/scenarios/magewars"
	"fightsim/sim"
)

// A program builds a fight, gives it to both engines and checks one by the other.
func Example() {
	fight := &magewars.Fight{
		Attacker: []magewars.Creature{{Attacks: []magewars.Attack{{Dice: 7, Strikes: 2}}}},
		Defender: []magewars.Creature{{Life: 14, Armor: 1}},
	}
	sampled, err := sim.Run(context.Background(), fight, sim.Options{Trials: 1_000_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	solved, err := exact.Solve(context.Background(), fight, exact.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("exact chance to kill: %.4f\n", solved.Measures["kill"].Mean())
	fmt.Println("the sample agrees:", exact.Check(sampled.Trials, sampled.Measures, solved.Measures).Agrees())
	// Output:
	// exact chance to kill: 0.3232
	// the sample agrees: true
}
