package trial

import (
	"testing"

	"fightsim/sim/internal/lanes"
)

// Streams that overlap would pass the cross-check almost always, so look at
// them: no state word, and no run of dice, may turn up twice.
func TestBlocksAndSeedsShareNoStream(t *testing.T) {
	words, runs := map[uint64]bool{}, map[[32]byte]bool{}
	b := lanes.NewBatch(lanes.Kernels()[0], lanes.Group, nil)
	for seed := range uint64(30) {
		for block := range int64(30) {
			streams := blockStreams(seed, block)
			for _, row := range streams {
				for _, word := range row {
					if words[word] {
						t.Fatalf("seed %d, block %d repeats a state word", seed, block)
					}
					words[word] = true
				}
			}
			b.Seed(&streams)
			for range 4 {
				var faces [32]byte
				die := b.Roll(lanes.All, 16)
				for lane := range faces {
					faces[lane] = byte(die.Lane(lane))
				}
				if runs[faces] {
					t.Fatalf("seed %d, block %d repeats a run of dice", seed, block)
				}
				runs[faces] = true
			}
		}
	}
}

// The values come from a separate rendering of SHA-256 and PCG XSL RR 128/64.
// If the generator's library changes them, every saved seed changes meaning.
func TestABlocksStateIsPinned(t *testing.T) {
	streams := blockStreams(1, 2)
	if first, last := streams[0][0], streams[3][7]; first != 0xaaf1df29a6c36db8 || last != 0x40103b986e9c8273 {
		t.Errorf("the state runs from %#x to %#x", first, last)
	}
}
