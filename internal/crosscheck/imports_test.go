package crosscheck

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// ownImports lists the project's packages that a pattern's packages depend on.
func ownImports(t *testing.T, pattern string) []string {
	t.Helper()
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-deps", pattern).Output()
	if err != nil {
		t.Fatalf("go list %s: %v", pattern, err)
	}
	return slices.DeleteFunc(strings.Fields(string(listed)), func(path string) bool { return !strings.HasPrefix(path, "fightsim/") })
}

func TestTheEnginesShareOnlyWhatDescribesAFight(t *testing.T) {
	// A package may join this list only if it resolves no rule.
	mayShare := []string{
		"fightsim/scenarios", "fightsim/scenarios/dice", "fightsim/scenarios/magewars", "fightsim/scenarios/mesbg", "fightsim/scenarios/w40k",
		"fightsim/internal/fault", "fightsim/internal/keys", "fightsim/internal/measure", "fightsim/internal/roll",
	}
	sampler, solver := ownImports(t, "fightsim/sim/..."), ownImports(t, "fightsim/exact/...")
	if !slices.Contains(sampler, "fightsim/sim") || !slices.Contains(solver, "fightsim/exact") {
		t.Fatal("go list did not find the engines")
	}
	// Each list holds its own engine too, so an import of the other shows here.
	for _, path := range sampler {
		if slices.Contains(solver, path) && !slices.Contains(mayShare, path) {
			t.Errorf("both engines depend on %s", path)
		}
	}
}
