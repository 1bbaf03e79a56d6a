// Package gomoku is the computer player for five in a row: alpha-beta over the
// most urgent points, which follows every run of fours to its end.
package gomoku

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/engine/style"
	"github.com/cornerstone/cornerstone/internal/engine/thought"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// Effort says how well to play.
type Effort struct {
	// Depth is how many moves to look ahead, and Fours how many fours to follow past that.
	Depth, Fours int
	// Noise is the relative error in judging how urgent a point is.
	Noise float64
	// Daydreams is the chance of not looking at the opponent's stones at all.
	Daydreams float64
}

// Levels has the effort of levels 1 to 9.
var Levels = [9]Effort{
	{Noise: 0.7, Daydreams: 0.7}, {Noise: 0.5, Daydreams: 0.2}, {Noise: 0.3},
	{Noise: 0.08}, {Depth: 2, Fours: 1, Noise: 0.1}, {Depth: 3, Fours: 2, Noise: 0.05},
	{Depth: 4, Fours: 4, Noise: 0.05}, {Depth: 6, Fours: 6, Noise: 0.05}, {Depth: 40, Fours: 8, Noise: 0.05},
}

const (
	win        = 1_000_000
	rootWidth  = 20
	innerWidth = 10
	// valueScale is the value that makes the odds of a win e to 1.
	valueScale = 100
)

type candidate struct {
	point   gomoku.Point
	urgency int
}

func mostUrgentFirst(a, b candidate) int { return cmp.Compare(b.urgency, a.urgency) }

// Think returns the move that it chooses for a colour that has one.
func Think(ctx context.Context, p *gomoku.Position, c game.Colour, r thought.Request) []thought.Candidate {
	board, effort := p.Board(), Levels[r.Level-1]
	s := searcher{lines: newLines(&board), ctx: ctx, fours: effort.Fours, leaning: r.Style.Weights()}
	point, value := s.choose(gomoku.Stone(c), effort, r.Random)
	return []thought.Candidate{{Move: game.Move(point.Cell().String()), Chance: 1 / (1 + math.Exp(-float64(value)/valueScale))}}
}

type searcher struct {
	*lines
	ctx     context.Context
	fours   int
	leaning style.Weights
}

func (s *searcher) choose(mover gomoku.Stone, effort Effort, random *rand.Rand) (gomoku.Point, int) {
	if p, found := s.fivePoint(mover); found {
		return p, win
	}
	value := s.evaluate(mover)
	attentive := random.Float64() >= effort.Daydreams
	if p, found := s.fivePoint(1 - mover); found && attentive {
		return p, value
	}
	var candidates []candidate
	for _, p := range s.points {
		if s.board[p] != gomoku.Empty {
			continue
		}
		urgency := s.tallies[mover][p].urgency()
		if attentive {
			urgency = s.urgency(p, mover) + s.taste(p, mover)
		}
		noisy := float64(100*urgency+1) * (1 + effort.Noise*random.NormFloat64())
		candidates = append(candidates, candidate{p, int(noisy) - 100*s.distanceFromCentre(p)})
	}
	slices.SortStableFunc(candidates, mostUrgentFirst)
	// With no stone in sight there is nothing to search, and the middle is best.
	if s.open[0][1]+s.open[1][1] == 0 && s.evaluate(mover) == 0 {
		return candidates[0].point, value
	}
	candidates = candidates[:min(len(candidates), rootWidth)]
	for depth := 1; depth <= effort.Depth && s.ctx.Err() == nil; depth++ {
		if found := s.pass(candidates, mover, depth); found > -2*win {
			value = found
		}
		if value > win/2 || value < -win/2 {
			break
		}
	}
	return candidates[0].point, value
}

func (s *searcher) distanceFromCentre(p gomoku.Point) int {
	cell, last := p.Cell(), s.points[len(s.points)-1].Cell()
	return max(2*cell.X-last.X, last.X-2*cell.X, 2*cell.Y-last.Y, last.Y-2*cell.Y) / 2
}

func (s *searcher) urgency(p gomoku.Point, mover gomoku.Stone) int {
	return s.tallies[mover][p].urgency() + s.tallies[1-mover][p].urgency()*7/8
}

// taste is what the style adds to a first move. It gives way wherever a three must be answered or can be made an open four.
func (s *searcher) taste(p gomoku.Point, mover gomoku.Stone) int {
	own, theirs := s.tallies[mover][p], s.tallies[1-mover][p]
	if s.open[1-mover][3] > 1 || own.holding(3) > 1 {
		return 0
	}
	// A hoarder lays quiet pairs, and keeps from turning them into threats.
	hoarded := float32(14*own.holding(1) - 26*own.holding(2) - 70*own.holding(3))
	return int(((s.leaning.Own-1)*float32(own.urgency()) + (s.leaning.Others-1)*float32(theirs.urgency()) + s.leaning.Hoard*hoarded) / 2)
}

// pass moves the best candidate to the front, and returns its value.
func (s *searcher) pass(candidates []candidate, mover gomoku.Stone, depth int) int {
	best := -2 * win
	for i, c := range candidates {
		taste := s.taste(c.point, mover)
		value := s.try(c.point, mover, depth-1, 1, best-taste, 2*win) + taste
		if s.ctx.Err() != nil {
			break
		}
		if value > best {
			best = value
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = c
		}
	}
	return best
}

func (s *searcher) try(p gomoku.Point, mover gomoku.Stone, depth, ply, alpha, beta int) int {
	s.put(p, mover)
	defer s.lift(p)
	return -s.search(1-mover, depth, ply, -beta, -alpha)
}

func (s *searcher) search(mover gomoku.Stone, depth, ply, alpha, beta int) int {
	if s.open[mover][4] > 0 {
		return win - ply
	}
	// A forced block costs no depth.
	if p, found := s.fivePoint(1 - mover); found {
		return s.try(p, mover, depth, ply+1, alpha, beta)
	}
	if depth <= 0 {
		if value := s.winByFours(mover, s.fours, ply); value > 0 {
			return value
		}
		return s.evaluate(mover)
	}
	candidates := s.mostUrgent(mover, make([]candidate, 0, innerWidth+1))
	if len(candidates) == 0 || s.ctx.Err() != nil {
		return 0
	}
	for _, c := range candidates {
		if alpha = max(alpha, s.try(c.point, mover, depth-1, ply+1, alpha, beta)); alpha >= beta {
			break
		}
	}
	return alpha
}

func (s *searcher) mostUrgent(mover gomoku.Stone, best []candidate) []candidate {
	for _, p := range s.points {
		if s.board[p] != gomoku.Empty {
			continue
		}
		if c := (candidate{p, s.urgency(p, mover)}); len(best) < innerWidth || c.urgency > best[innerWidth-1].urgency {
			at, _ := slices.BinarySearchFunc(best, c, mostUrgentFirst)
			best = slices.Insert(best, at, c)
			best = best[:min(len(best), innerWidth)]
		}
	}
	return best
}

// winByFours returns the value of a win by at most so many fours in a row, or 0 if it finds none.
func (s *searcher) winByFours(mover gomoku.Stone, fours, ply int) int {
	if fours == 0 || s.open[mover][3] == 0 || s.ctx.Err() != nil {
		return 0
	}
	for _, p := range s.points {
		// A four that adds to no other line of two or more only uses up a threat.
		t := s.tallies[mover][p]
		if t.holding(3) == 0 || t.holding(3)+t.holding(2) < 2 || s.board[p] != gomoku.Empty {
			continue
		}
		s.put(p, mover)
		block, _ := s.fivePoint(mover)
		s.put(block, 1-mover)
		value := 0
		if s.open[mover][4] > 0 {
			value = win - ply - 2
		} else if s.open[1-mover][4] == 0 {
			value = s.winByFours(mover, fours-1, ply+2)
		}
		s.lift(block)
		s.lift(p)
		if value > 0 {
			return value
		}
	}
	return 0
}
