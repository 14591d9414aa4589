package lanes

import (
	"math"
	"testing"
)

func TestEveryPairOfD6sComesFromEquallyManyBytes(t *testing.T) {
	var ways [d6][d6]int
	for x := range math.MaxUint8 + 1 {
		if first, second, fair := pairOf(uint8(x)); fair {
			ways[first][second]++
		}
	}
	for first, row := range ways {
		if row != [d6]int{7, 7, 7, 7, 7, 7} {
			t.Errorf("the pairs that start with %d come from %v bytes, want 7 each", first+1, row)
		}
	}
}

func TestOnlyFairBytesGiveDice(t *testing.T) {
	for x := range math.MaxUint8 + 1 {
		left, bytes := [streamCount]uint64{5}, [streamCount]uint64{uint64(x)}
		takeTwo(&left, &bytes, new([streamCount]uint64), new([streamCount]uint64))
		if _, _, fair := pairOf(uint8(x)); int(left[0]) != pick(fair, 3, 5) {
			t.Errorf("byte %d leaves %d of 5 dice", x, left[0])
		}
	}
}
