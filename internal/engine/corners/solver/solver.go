// Package solver plays corner-game endings exactly, for the largest margin: an
// alpha-beta search with a table, which solves each side alone once they no longer meet.
package solver

import (
	"context"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/cornerstone/cornerstone/internal/engine/budget"
	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
)

// Solution is a move, and what follows from it.
type Solution struct {
	Move board.Move
	// Gain is the points that the mover's side will still score, less those that the others will.
	Gain int
}

// Fits reports whether Solve can take a surveyed position. With more than two sides there
// is no one best line while several can move, since a side may be free to choose who wins.
func Fits(p *board.Position, s *board.Survey) bool {
	if p.Rules.Sides == 2 {
		return true
	}
	for c := range p.Rules.Colours {
		if s.Views[c].Fits != 0 && (c != s.Next || p.Side(c) != p.Mover(c)) {
			return false
		}
	}
	return true
}

const (
	// beyond is more than any gain.
	beyond       = 1000
	leastEntries = 1 << 8
	mostEntries  = 1 << 21
)

// An entry bounds a position's gain.
type entry struct {
	hash         uint64
	move         board.Move
	lower, upper int16
}

type ranked struct {
	move board.Move
	rank int
}

type solver struct {
	placer board.Placer
	side   int
	table  []entry
	done   <-chan struct{}
	// nodesLeft is negative once the search has given up.
	nodesLeft int
	moves     []board.Move
	// stack has the moves of every position on the current line.
	stack []ranked
}

// Solve returns the best few moves of the colour that is next, which must have one, in order. It gives up, and reports false, after so many positions or when the context ends.
func Solve(ctx context.Context, p *board.Position, few, nodes int) (best []Solution, solved bool) {
	entries := min(max(1<<bits.Len(uint(nodes/4)), leastEntries), mostEntries)
	size := func() int64 { return int64(entries-leastEntries) * int64(unsafe.Sizeof(entry{})) }
	for entries > leastEntries && !budget.Take(size()) {
		entries /= 2
	}
	defer budget.Return(size())

	s := &solver{side: p.Side(p.Next), table: make([]entry, entries), done: ctx.Done(), nodesLeft: nodes}
	s.push(p, p.Next, board.Move{})
	for i, moves := 0, len(s.stack); i < moves && s.nodesLeft >= 0; i++ {
		move, floor := s.stack[i].move, -beyond
		if len(best) == few {
			// Most moves need only be shown to be no better.
			if floor = best[few-1].Gain; s.after(p, move, floor, floor+1) <= floor {
				continue
			}
		}
		best = append(best, Solution{move, s.after(p, move, floor, beyond)})
		slices.SortStableFunc(best, func(a, b Solution) int { return b.Gain - a.Gain })
		best = best[:min(len(best), few)]
	}
	return best, s.nodesLeft >= 0
}

// push puts a colour's moves on the stack, the likeliest first.
func (s *solver) push(p *board.Position, c int, first board.Move) {
	s.moves = s.placer.AppendMoves(s.moves[:0], p, c)
	from := len(s.stack)
	for _, move := range s.moves {
		cells, anchors, opened := p.Effect(move)
		rank := 4*p.Layout.Size(move) + 2*cells + 5*anchors + 2*opened
		if move == first {
			rank = beyond
		}
		s.stack = append(s.stack, ranked{move, rank})
	}
	slices.SortFunc(s.stack[from:], func(a, b ranked) int { return b.rank - a.rank })
}

// after returns the gain from playing a move and all that follows.
func (s *solver) after(p *board.Position, move board.Move, alpha, beta int) int {
	next := *p
	next.Play(move)
	points := next.Hands[move.Colour].Points - p.Hands[move.Colour].Points
	if p.Side(int(move.Colour)) != s.side {
		points = -points
	}
	return points + s.search(&next, alpha-points, beta-points)
}

func (s *solver) spend() bool {
	if s.nodesLeft--; s.nodesLeft%256 == 0 {
		select {
		case <-s.done:
			s.nodesLeft = -1
		default:
		}
	}
	return s.nodesLeft >= 0
}

// search returns the gain if that lies between alpha and beta, and otherwise a bound on it. It may change the position.
func (s *solver) search(p *board.Position, alpha, beta int) int {
	if !s.spend() {
		return 0
	}
	lower, upper := 0, 0
	for c := range p.Rules.Colours {
		if most := s.placer.Trim(p, c); p.Side(c) == s.side {
			upper += most
		} else {
			lower -= most
		}
	}
	if lower == upper {
		return 0
	}
	bothPlay := lower < 0 && upper > 0
	// Trimming leaves pieces only to the colours that may have a move.
	for p.Hands[p.Next].Held == 0 {
		p.Next = p.After(p.Next, 1)
	}
	hash := p.Hash()
	slot, known := &s.table[hash&uint64(len(s.table)-1)], entry{hash, board.Move{}, int16(lower), int16(upper)}
	if slot.hash == hash {
		known = *slot
	}
	switch lower, upper = int(known.lower), int(known.upper); {
	case lower >= beta || lower == upper:
		return lower
	case upper <= alpha:
		return upper
	}

	var gain int
	if alpha, beta = max(alpha, lower), min(beta, upper); bothPlay && p.Apart(s.side) {
		gain = s.searchApart(p, alpha, beta)
	} else {
		gain, known.move = s.searchMoves(p, alpha, beta, known.move)
	}
	if gain > alpha {
		known.lower = int16(gain)
	}
	if gain < beta {
		known.upper = int16(gain)
	}
	*slot = known
	return gain
}

// searchApart adds up what each side makes of its own cells.
func (s *solver) searchApart(p *board.Position, alpha, beta int) int {
	own, others := *p, *p
	for c := range p.Rules.Colours {
		if p.Side(c) == s.side {
			others.Retire(c)
		} else {
			own.Retire(c)
		}
	}
	gain := s.search(&own, -beyond, beyond)
	return gain + s.search(&others, alpha-gain, beta-gain)
}

func (s *solver) searchMoves(p *board.Position, alpha, beta int, first board.Move) (best int, bestMove board.Move) {
	from := len(s.stack)
	s.push(p, p.Next, first)
	to := len(s.stack)
	if from == to {
		p.Retire(p.Next)
		return s.search(p, alpha, beta), first
	}
	ours := p.Side(p.Next) == s.side
	for i := from; i < to && alpha < beta && s.nodesLeft >= 0; i++ {
		move := s.stack[i].move
		gain := s.after(p, move, alpha, beta)
		if i == from || ours && gain > best || !ours && gain < best {
			best, bestMove = gain, move
		}
		if ours {
			alpha = max(alpha, gain)
		} else {
			beta = min(beta, gain)
		}
	}
	s.stack = s.stack[:from]
	return best, bestMove
}
