package main

import (
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sim": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Condition:           condition,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "upto": upto},
	})
}

// condition adds [race], for a build with the race detector.
func condition(name string) (bool, error) {
	build, ok := debug.ReadBuildInfo()
	if name != "race" || !ok {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}), nil
}

// exits is exec with the exit code spelt out: exits 2 sim run.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARGUMENTS]")
	}
	code, err := exitCode(ts.Exec(args[1], args[2:]...))
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// upto keeps the last standard output as far as some text, so that a golden
// report need not hold a game's own wording.
func upto(ts *testscript.TestScript, _ bool, args []string) {
	kept, _, found := strings.Cut(ts.ReadFile("stdout"), args[0])
	if !found {
		ts.Fatalf("the output has no %q", args[0])
	}
	fmt.Fprint(ts.Stdout(), kept)
}

func exitCode(err error) (int, error) {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}
