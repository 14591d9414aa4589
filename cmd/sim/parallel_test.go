package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The first try of shard 2 waits for its scenario, which never comes, until it is
// killed. So it has begun and cannot have finished, however fast the machine.
const shardScript = `
echo "$1" >> tries
if [ "$1" = 2 ] && [ ! -e stalled ]; then
	mkfifo stalled
	sim run stalled --shard 2/4 --output part-2.json &
	exec 3> stalled
	kill -KILL $!
	wait $!
	exit
fi
exec sim run regeneration --trials 300000 --workers 1 --shard "$1/4" --format json --output "part-$1.json"
`

func TestAKilledShardIsResumedUnderGNUParallel(t *testing.T) {
	if version, err := exec.Command("parallel", "--version").Output(); err != nil || !bytes.Contains(version, []byte("GNU parallel")) {
		t.Skip("GNU parallel is not installed")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "shard.sh"), []byte(shardScript), 0o600); err != nil {
		t.Fatal(err)
	}
	run := func(want int, line string) string {
		t.Helper()
		words := strings.Fields(line)
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "HOME="+dir)
		out, err := cmd.CombinedOutput()
		if code, err := exitCode(err); err != nil || code != want {
			t.Fatalf("%s: exit code %d, want %d: %v\n%s", line, code, want, err, out)
		}
		return string(out)
	}
	const shards = "parallel --plain -j 2 --joblog shards.log --resume-failed sh shard.sh ::: 1 2 3 4"

	run(1, shards) // the number of jobs that failed
	if _, err := os.Stat(filepath.Join(dir, "part-2.json")); err == nil {
		t.Error("the killed shard left a result")
	}
	if said := run(2, "sim merge part-1.json part-3.json part-4.json"); !strings.Contains(said, "no file holds 2") {
		t.Errorf("the gap is not named: %s", said)
	}

	run(0, shards)
	if tries := strings.Fields(run(0, "sort tries")); strings.Join(tries, " ") != "1 2 2 3 4" {
		t.Errorf("these shards were run: %v", tries)
	}
	merged := run(0, "sim merge part-1.json part-2.json part-3.json part-4.json --format json")
	if merged != run(0, "sim run regeneration --trials 300000 --format json") {
		t.Error("the merged shards differ from the single run")
	}
}
