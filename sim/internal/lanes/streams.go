package lanes

import "math/bits"

// streamCount 64-bit outputs fill one byte for each lane of a group.
const streamCount = Group / 8

// fieldValues is the number of values of the 16-bit field that dice come from.
const fieldValues = 1 << 16

// Streams is the state of eight xoshiro256++ generators (Blackman and Vigna)
// that step together: word w of stream s is at [w][s].
type Streams [4][streamCount]uint64

// Seed sets the state from which the batch's next dice come.
func (b *Batch) Seed(streams *Streams) { b.streams = *streams }

func (s *Streams) step(out *[streamCount]uint64) {
	for i := range out {
		s0, s1, s2, s3 := s[0][i], s[1][i], s[2][i], s[3][i]
		out[i] = bits.RotateLeft64(s0+s3, 23) + s0
		s2 ^= s0
		s3 ^= s1
		s[0][i], s[1][i], s[2][i], s[3][i] = s0^s3, s1^s2, s2^s1<<17, bits.RotateLeft64(s3, 45)
	}
}

// fields hands out the streams' output 16 bits at a time.
type fields struct {
	streams *Streams
	words   [streamCount]uint64
	left    uint
}

func (f *fields) next() uint32 {
	if f.left == 0 {
		f.streams.step(&f.words)
		f.left = 4 * streamCount
	}
	f.left--
	return uint32(uint16(f.words[f.left/4] >> (f.left % 4 * 16)))
}
