package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// tuneRuntime sets Go's runtime up for short waits, unless the operator has settings of their own.
func tuneRuntime(engineThreads int) {
	if os.Getenv("GOMAXPROCS") == "" {
		// Go would make a move wait up to 10 ms for a search or a collection to give way, and the system does not.
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + max(engineThreads, 1))
	}
	if os.Getenv("GOGC") == "" {
		go collectEarly()
	}
}

// collectEarly starts each of a crowded server's collections long before the limit that Go is given. Near that limit
// Go makes every goroutine that allocates help, which with thousands of sockets holds moves up for some tenths of a second.
func collectEarly() {
	// A crowd is so many goroutines, and each lets so much more garbage gather between collections.
	const crowd, garbageEach, mostGarbage = 2000, 32 << 10, 400 << 20
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	percent := uint64(100)
	for range time.Tick(200 * time.Millisecond) {
		metrics.Read(heap)
		live, used, goroutines := heap[0].Value.Uint64()+1, heap[1].Value.Uint64(), uint64(runtime.NumGoroutine())
		garbage, wanted := max(live, min(goroutines*garbageEach, mostGarbage)), uint64(100)
		if goroutines > crowd {
			wanted = 100 * (2*garbage/live + 1)
		}
		if wanted != percent {
			percent = wanted
			debug.SetGCPercent(int(percent))
		}
		if goroutines > crowd && used > live+garbage {
			runtime.GC()
		}
	}
}
