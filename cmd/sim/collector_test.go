package main

import "testing"

func TestTheHeapGrowsLessAsItNearsItsRoom(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 300, 1: 300, 8: 100, 200: 100, 320: 40, 448: 25, 4000: 25} {
		if got := growth(liveMiB<<20, usualRoom); got != want {
			t.Errorf("with %d MiB live it may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
