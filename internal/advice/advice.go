// Package advice runs the searches that a person is waiting for, outside any game's turn: hints, analysis and the judging of puzzles.
package advice

import (
	"context"
	"time"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/budget"
	"github.com/cornerstone/cornerstone/internal/engine/thought"
	"github.com/cornerstone/cornerstone/internal/fault"
)

const (
	// Each is the work for each move that is asked for.
	Each = thought.Work(350 * time.Millisecond)
	// Patience is how long a request waits for a thread. It outlasts a few of the computers' longest moves.
	Patience   = 12 * time.Second
	maxWaiting = 64
)

// Adviser must come from New.
type Adviser struct {
	each     thought.Work
	patience time.Duration
	waiting  chan struct{}
}

// New returns an adviser.
func New(each thought.Work, patience time.Duration) *Adviser {
	return &Adviser{each, patience, make(chan struct{}, maxWaiting)}
}

var errBusy = fault.New(fault.Busy, "engines_busy", "the computer is busy with games in progress; try again in a moment")

// Do runs a search on a thread that no game needs, or says that there is none.
func (a *Adviser) Do(ctx context.Context, search func(context.Context)) error {
	select {
	case a.waiting <- struct{}{}:
		defer func() { <-a.waiting }()
	default:
		return errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, a.patience)
	defer cancel()
	if budget.Spare(ctx, budget.Advice, search) != nil {
		return errBusy
	}
	return nil
}

// Best returns the best few moves.
func (a *Adviser) Best(ctx context.Context, p game.Position, few int) (lines []thought.Line, err error) {
	err = a.Do(ctx, func(ctx context.Context) { lines = engine.Analyse(ctx, p, few, a.each*thought.Work(few)) })
	return lines, err
}
