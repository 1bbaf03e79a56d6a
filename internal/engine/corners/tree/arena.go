package tree

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/cornerstone/cornerstone/internal/engine/budget"
	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
)

// A node is a move and what the search has learned of it. It has no pointers, so the collector skips the tree.
type node struct {
	// tally has the visits above the sum of their worths, so that one addition counts both.
	tally atomic.Uint64
	// children is 0 until the node is expanded. In a link it leads to more siblings.
	children atomic.Uint32
	prior    float32
	move     board.Move
	kind     kind
}

// Siblings lie side by side, the most promising first, in runs that end with a last node or a link.
type kind uint8

const (
	inner kind = iota
	last
	// A link stands for the moves that did not fit in the run. It has the move and prior of the best of them.
	link
)

const (
	worthBits = 38
	oneVisit  = 1 << worthBits
	// MaxVisits is where a search must stop, for its tallies not to overflow.
	MaxVisits = 1 << 24
	worthUnit = oneVisit / (2 * MaxVisits)
)

// read returns the visits, and their mean worth if there are any.
func (n *node) read() (visits, worth float32) {
	tally := n.tally.Load()
	visits = float32(int64(tally >> worthBits))
	return visits, float32(int64(tally%oneVisit)) / (worthUnit * visits)
}

const (
	// A chunk holds the longest run: the root's, which has all of Trigon's 2,478 first moves.
	chunkNodes = 1 << 13
	chunkBytes = int64(unsafe.Sizeof(chunk{}))
	maxChunks  = 1 << 13
)

type chunk [chunkNodes]node

var spareChunks = sync.Pool{New: func() any { return new(chunk) }}

// An arena hands chunks to threads, as far as the process's budget allows.
type arena struct {
	chunks [maxChunks]*chunk
	lock   sync.Mutex
	used   int
}

// grow returns the index of a new chunk's first node, or false if there is no memory for it.
func (a *arena) grow() (uint32, bool) {
	a.lock.Lock()
	defer a.lock.Unlock()
	// Every search gets its first chunk, so that it always has a move to give.
	if a.used == maxChunks || a.used > 0 && !budget.Take(chunkBytes) {
		return 0, false
	}
	a.chunks[a.used] = spareChunks.Get().(*chunk)
	a.used++
	return uint32(a.used-1) * chunkNodes, true
}

func (a *arena) free() {
	for i := range a.used {
		spareChunks.Put(a.chunks[i])
		a.chunks[i] = nil
	}
	budget.Return(int64(max(a.used-1, 0)) * chunkBytes)
	a.used = 0
}

// from returns the nodes from an index to the end of their chunk.
func (a *arena) from(index uint32) []node {
	return a.chunks[index/chunkNodes%maxChunks][index%chunkNodes:]
}
