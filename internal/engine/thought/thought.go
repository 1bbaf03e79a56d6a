// Package thought is what every engine is asked, and what it answers.
package thought

import (
	"math/rand/v2"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/engine/style"
)

// Request says how to play.
type Request struct {
	// Level goes from 1 to 9.
	Level   int
	Style   style.Style
	Threads int
	Random  *rand.Rand
}

// Candidate is a move that an engine weighed. Engines list the one that they chose first.
type Candidate struct {
	Move game.Move
	// Chance is the share of first place that the mover's side expects after it, from 0 to 1.
	Chance float64
	// Visits counts the simulations that went through it, in a search that has them.
	Visits int
}
