// Package tree is a Monte Carlo tree search that judges its leaves with the
// network, and plays nothing out. Each side chooses what is best for itself.
package tree

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cornerstone/cornerstone/internal/engine/budget"
	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
)

// Tree searches one position after another, all of one layout.
type Tree struct {
	arena   arena
	root    board.Position
	first   uint32
	moves   []node
	visits  atomic.Int64
	workers []*worker
}

// New returns a tree. Its threads must judge exactly alike, since one may go on with a list of moves that another began.
func New(judge *net.Judge, l *board.Layout, threads int) *Tree {
	t := new(Tree)
	t.workers = []*worker{{tree: t, judge: judge}}
	for len(t.workers) < threads {
		t.workers = append(t.workers, &worker{tree: t, judge: judge.Twin(l)})
	}
	return t
}

// Free gives the tree's memory back.
func (t *Tree) Free() {
	t.arena.free()
	for _, w := range t.workers {
		w.next, w.end, w.starved, w.wins = 0, 0, false, w.wins[:0]
	}
}

// Plant starts a new search among some of a position's moves, each with a prior.
func (t *Tree) Plant(p *board.Position, moves []board.Move, priors []float32) {
	t.Free()
	t.root = *p
	t.visits.Store(0)
	w := t.workers[0]
	w.moves, w.priors = append(w.moves[:0], moves...), append(w.priors[:0], priors...)
	order := make([]int, len(moves))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(priors[b], priors[a]) })
	order = order[:min(len(order), chunkNodes-1)]
	w.reserve(len(order))
	t.first = w.write(order)
	t.moves = t.arena.from(t.first)[:len(order)]
}

// Try runs one simulation through the root's move of the given rank by prior, and returns what it found.
func (t *Tree) Try(rank int) net.Outcome { return t.workers[0].simulate(&t.moves[rank]) }

// Grow runs simulations on as many threads as are spare, until there are so many, the context ends or memory runs out. It runs at least one.
func (t *Tree) Grow(ctx context.Context, simulations int) {
	limit, done := int64(min(simulations, MaxVisits)), ctx.Done()
	deadline, timed := ctx.Deadline()
	step := func(w *worker) bool {
		visits := t.visits.Add(1)
		n := w.choose(t.first, float32(visits))
		outcome := w.simulate(n)
		rank := 0
		for n != &t.moves[rank] {
			rank++
		}
		for side, share := range outcome.Wins {
			w.wins[rank][side] += float64(share)
		}
		select {
		case <-done:
			return false
		default:
			// With every core searching, the context hears of its deadline some milliseconds late.
			return !w.starved && visits < limit && (!timed || time.Until(deadline) > 0)
		}
	}
	for _, w := range t.workers {
		w.wins = append(w.wins, make([][board.MaxColours]float64, len(t.moves)-len(w.wins))...)
	}
	var helpers sync.WaitGroup
	for _, w := range t.workers[1:] {
		helpers.Go(func() { budget.Help(func() bool { return step(w) }) })
	}
	for more := true; more; {
		more = step(t.workers[0])
	}
	helpers.Wait()
}

// Branch is what the search thinks of one of the root's moves.
type Branch struct {
	Move   board.Move
	Visits int
	// Chances has each side's mean share of first place. Worth is the mover's, and also counts the margin.
	Chances [board.MaxColours]float64
	Worth   float32
}

// Branches lists the moves that Grow tried, the best first.
func (t *Tree) Branches() []Branch {
	var branches []Branch
	for i := range t.moves {
		if visits, worth := t.moves[i].read(); visits > 0 {
			branch := Branch{Move: t.moves[i].move, Visits: int(visits), Worth: worth}
			for _, w := range t.workers {
				for side, wins := range w.wins[i] {
					branch.Chances[side] += wins / float64(visits)
				}
			}
			branches = append(branches, branch)
		}
	}
	slices.SortStableFunc(branches, func(a, b Branch) int { return cmp.Or(b.Visits-a.Visits, cmp.Compare(b.Worth, a.Worth)) })
	return branches
}
