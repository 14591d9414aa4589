package main

import (
	"os"
	"runtime"
	"syscall"
)

// reserved is about the address space that Go takes for itself and its threads.
const reserved = 800 << 20

// fitAddressSpace returns the room for the heap under ulimit -v, as many
// clusters set it.
//
// A build with cgo, which the network library brings in, has the C library
// reserve 64 MiB for each thread until none can start. That can be turned off
// only from the environment, so the program then starts itself afresh.
func fitAddressSpace() (room uint64) {
	const arenas, ample, leastRoom = "MALLOC_ARENA_MAX", 1 << 40, 32 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur > ample {
		return usualRoom
	}
	if self, err := os.Executable(); err == nil && os.Getenv(arenas) == "" && runtime.NumCgoCall() > 0 {
		_ = syscall.Exec(self, os.Args, append(os.Environ(), arenas+"=1")) // if it fails, carry on as we are
	}
	return min(max(limit.Cur, reserved+leastRoom)-reserved, usualRoom)
}
