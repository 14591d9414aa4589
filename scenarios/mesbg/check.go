package mesbg

import "fightsim/scenarios"

// Checked implements [scenarios.Scenario].
func (f *Fight) Checked() (scenarios.Scenario, error) {
	checked := *f
	return &checked, nil
}
