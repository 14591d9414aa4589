package lanes

import "math"

const (
	d6 = 6
	// pairsFrom is the size of pool from which D6s are drawn two at a time. A
	// smaller one gains less than it loses to the bytes that are unfair.
	pairsFrom = 6

	lowDigits    = 0o77
	unfairDigits = 0o07
)

// pairOf turns a random byte into two D6s, counted from 0. Its two low octal
// digits add up to each of nine remainders in seven ways, once unfairDigits is
// left out; that gives each die a third, and the top two bits give each a half.
func pairOf(x uint8) (first, second int, fair bool) {
	thirds := int(x&7+x>>3&7) % 9
	return thirds%3 + 3*int(x>>6&1), thirds/3 + 3*int(x>>7), x&lowDigits != unfairDigits
}

var pairsByByte = func() (pairs [math.MaxUint8 + 1][2]uint8) {
	for x := range pairs {
		first, second, _ := pairOf(uint8(x))
		pairs[x] = [2]uint8{uint8(first), uint8(second)}
	}
	return pairs
}()

// rollPairsInGo is rollInGo for adding up D6s. At each step a lane takes up to
// two dice from its own byte, or none if that is unfair.
func (t *throw) rollPairsInGo(streams *Streams, n int, watcher *Watcher) {
	var tables [MaxScores]pairTable
	for i := range n {
		for x, pair := range &pairsByByte {
			tables[i][x] = uint16(t.faces[i][pair[0]]) | uint16(t.faces[i][pair[1]])<<8
		}
		clear(t.totals[i])
	}
	var left, bytes, firsts, seconds [streamCount]uint64
	for at := 0; at < len(t.totals[0]); at += streamCount {
		for copy(left[:], t.dice[at&wrap(t.dice):]); left != [streamCount]uint64{}; {
			streams.step(&bytes)
			takeTwo(&left, &bytes, &firsts, &seconds)
			for i := range n {
				tables[i].addPairs((*[streamCount]uint64)(t.totals[i][at:]), &bytes, &firsts, &seconds)
			}
			if watcher != nil {
				watcher.notePair(&bytes, &firsts, &seconds)
			}
		}
	}
}

// takeTwo marks the lanes that take the first die of their byte, and the second.
func takeTwo(left, bytes, firsts, seconds *[streamCount]uint64) {
	const ones = byteTops >> 7
	for i, word := range left {
		fair := byteTops &^ same(bytes[i]&(lowDigits*ones), unfairDigits*ones, byteTops)
		first := (fair &^ same(word, 0, byteTops)) >> 7
		second := (fair &^ same(word&^ones, 0, byteTops)) >> 7
		left[i], firsts[i], seconds[i] = word-first-second, first*0xff, second*0xff
	}
}

func (p *pairTable) addPairs(totals, bytes, firsts, seconds *[streamCount]uint64) {
	const lows = 0x00ff00ff00ff00ff
	for i, word := range bytes {
		even, odd := p.score(word), p.score(word>>8)
		totals[i] += (even&lows|odd&lows<<8)&firsts[i] + (even>>8&lows|odd&^lows)&seconds[i]
	}
}

func (w *Watcher) notePair(bytes, firsts, seconds *[streamCount]uint64) {
	lane := w.lane % Group
	pair := pairsByByte[width8.get(bytes[:], lane)]
	for i, taking := range []*[streamCount]uint64{firsts, seconds} {
		if width8.get(taking[:], lane) != 0 {
			w.dice = append(w.dice, int(pair[i])+1)
		}
	}
}
