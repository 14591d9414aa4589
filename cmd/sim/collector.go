package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualRoom is the heap that the collector works to stay within.
const usualRoom = 448 << 20

// paceCollector has the collector run seldom while the heap is tiny, as in a
// sweep, and often once it nears its usual room or most, whichever is less. A
// fixed memory limit would make it run without pause where more is live, as
// under a raised --exact-budget.
func paceCollector(most uint64) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var adjust func(percent int)
	adjust = func(percent int) {
		debug.SetGCPercent(percent)
		runtime.AddCleanup(new(*int), func(struct{}) { // after the next collection
			metrics.Read(live)
			adjust(growth(live[0].Value.Uint64(), min(most, usualRoom)))
		}, struct{}{})
	}
	adjust(growth(0, usualRoom))
}

// growth returns the percentage by which a heap may grow before it is next collected.
func growth(live, room uint64) int {
	const least, most, smallHeap = 25, 300, 12 << 20
	goal := min(max(2*live, smallHeap), room)
	return min(max(int(100*goal/max(live, 1))-100, least), most)
}
