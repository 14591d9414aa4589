package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fightsim/sim"
)

// The files in testdata/format1 stand for those that users have saved: never write them again.

type savedResult struct {
	Check    struct{ Status string }
	Trials   int64
	Measures map[string]struct{ Exact struct{ Mean float64 } }
	Goal     int
	Rows     []struct {
		Stats map[string]struct{ Exact float64 }
	}
}

func readResult(t *testing.T, text string) (result savedResult) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func readSaved(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestASavedRunIsStillTheSameFight(t *testing.T) {
	paths, _ := filepath.Glob("testdata/format1/run-*.json")
	if len(paths) == 0 {
		t.Fatal("there are no saved runs")
	}
	for _, path := range paths {
		now := readResult(t, succeed(t, "run --engine exact --format json "+path))
		for name, then := range readResult(t, readSaved(t, path)).Measures {
			if got, ok := now.Measures[name]; !ok || math.Abs(got.Exact.Mean-then.Exact.Mean) > 1e-9 {
				t.Errorf("%s: %s was %v, and is now %v", path, name, then.Exact.Mean, got.Exact.Mean)
			}
		}
	}
}

// mergeSaved passes the shards off as this sampler's, since merge takes no other's.
func mergeSaved(t *testing.T, command string) savedResult {
	t.Helper()
	args := []string{"merge", "--format", "json"}
	for _, part := range []string{"2", "1"} {
		text := readSaved(t, "testdata/format1/shard-"+command+"-"+part+".json")
		path := filepath.Join(t.TempDir(), part)
		if err := os.WriteFile(path, []byte(strings.Replace(text, `"sampler":1`, fmt.Sprint(`"sampler":`, sim.Version), 1)), 0o666); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	var stdout, stderr strings.Builder
	if code := Main(t.Context(), args, nil, &stdout, &stderr); code != exitDone {
		t.Fatalf("exit code %d: %s", code, &stderr)
	}
	return readResult(t, stdout.String())
}

func TestSavedShardsStillMerge(t *testing.T) {
	if run := mergeSaved(t, "run"); run.Check.Status != "agrees" || run.Trials != 300_000 {
		t.Errorf("the run: %+v", run)
	}
	sweep := mergeSaved(t, "sweep")
	if sweep.Check.Status != "agrees" || len(sweep.Rows) != 4 || sweep.Goal != 3 || math.Abs(sweep.Rows[3].Stats["damage"].Exact-37.0/36) > 1e-9 {
		t.Errorf("the sweep: %+v", sweep)
	}
}
