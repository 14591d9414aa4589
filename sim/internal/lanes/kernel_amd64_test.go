package lanes

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The generator moves to AVX-512 registers by itself when it runs out of others,
// which no test would notice on a processor that has them.
func TestEachKernelNeedsOnlyWhatIsCheckedFor(t *testing.T) {
	avx2 := []string{"AVX", "AVX2", "CMOV", "POPCNT"}
	avx512 := slices.Concat(avx2, []string{"AVX512F", "AVX512BW", "AVX512VL", "AVX512DQ"})
	checkedFor := map[string][]string{"AVX2": avx2, "AVX512": avx512, "VBMI2": slices.Concat(avx512, []string{"AVX512VBMI", "AVX512VBMI2"})}

	source, err := os.ReadFile("vector_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	kernels := regexp.MustCompile(`(?s)// Requires: ([^\n]+)\nTEXT ·(\w+?(AVX2|AVX512|VBMI2))\(.*?\tRET\n`).FindAllStringSubmatch(string(source), -1)
	if want := strings.Count(string(source), "\nTEXT "); len(kernels) != want {
		t.Fatalf("found %d of %d kernels", len(kernels), want)
	}
	highRegister := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`)
	for _, kernel := range kernels {
		body, needs, name, set := kernel[0], kernel[1], kernel[2], kernel[3]
		for need := range strings.SplitSeq(needs, ", ") {
			if !slices.Contains(checkedFor[set], need) {
				t.Errorf("%s needs %s", name, need)
			}
		}
		if set == "AVX2" && highRegister.MatchString(body) {
			t.Errorf("%s uses a register of AVX-512", name)
		}
	}
}
