package trial

import (
	"crypto/sha256"
	"encoding/binary"

	"golang.org/x/exp/rand"

	"fightsim/sim/internal/lanes"
)

// blockStreams returns the dice of one block. Seed and block number are hashed
// so that neighbouring seeds and blocks have nothing in common.
func blockStreams(seed uint64, block int64) lanes.Streams {
	var message [16]byte
	binary.BigEndian.PutUint64(message[:], seed)
	binary.BigEndian.PutUint64(message[8:], uint64(block))
	key := sha256.Sum256(message[:])

	// Seed would set only 64 of the generator's 128 bits.
	var source rand.PCGSource
	if err := source.UnmarshalBinary(key[:16]); err != nil {
		panic(err) // only for a key that is too short
	}
	var streams lanes.Streams
	for word := range streams {
		for stream := range streams[word] {
			streams[word][stream] = source.Uint64()
		}
	}
	return streams
}
