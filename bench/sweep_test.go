package bench_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"fightsim/bench"
	"fightsim/internal/cli"
	"fightsim/scenarios"
	"fightsim/sim"
)

// A sweep of 100 × 100 points, as the command runs it, against its trials alone.
// The first path does not change the dice, so those trials are 100 long runs, in
// which loading a scenario and setting a run up count for nothing.
func BenchmarkSweep(b *testing.B) {
	const trials, side = 100_000, 100
	for _, c := range []struct {
		name, workload string
		paths          [2]string
		settings       []string
	}{
		{"volley", "w1", [2]string{"attacker.points", "defender.count"}, nil},
		{"duel", "w3", [2]string{"attacker.points", "defender.wounds"}, nil},
		{"two-strikes", "w2", [2]string{"defender.points", "defender.life"}, []string{"rounds=1", "attacker.strikes=2", "attacker.dice=7"}},
		{"three-dice", "w2", [2]string{"defender.points", "defender.life"}, []string{"rounds=1", "attacker.strikes=1"}},
	} {
		file, _ := bench.Workload(c.workload)
		args := strings.Fields(fmt.Sprintf("sweep - --engine sampled --workers 1 --format json --trials %d --vary %s=1..%d --vary %s=1..%[3]d",
			trials, c.paths[0], side, c.paths[1]))
		for _, setting := range c.settings {
			args = append(args, "--set", setting)
		}
		b.Run("fight="+c.name, func(b *testing.B) {
			var points []scenarios.Scenario
			for i := range side {
				points = append(points, workload(b, c.workload, append([]string{fmt.Sprint(c.paths[1], "=", 1+i)}, c.settings...)...))
			}
			againstTrials(b, args, file, func() time.Duration { return timeTrials(b, points, side*trials) })
		})
	}
}

// againstTrials times a command that reads file, as a multiple of its trials alone.
func againstTrials(b *testing.B, args []string, file []byte, trialsAlone func() time.Duration) {
	var alone time.Duration
	for b.Loop() {
		var stderr bytes.Buffer
		if code := cli.Main(b.Context(), args, bytes.NewReader(file), io.Discard, &stderr); code != 0 {
			b.Fatalf("exit code %d: %s", code, &stderr)
		}
		b.StopTimer()
		alone += trialsAlone()
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(alone), "x-trials-alone")
}

func timeTrials(b *testing.B, points []scenarios.Scenario, trials int64) time.Duration {
	start := time.Now()
	for _, point := range points {
		if _, err := sim.Run(b.Context(), point, sim.Options{Trials: trials, Seed: 1, Workers: 1}); err != nil {
			b.Fatal(err)
		}
	}
	return time.Since(start)
}
