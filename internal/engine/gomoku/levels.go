package gomoku

import (
	"math"

	"github.com/cornerstone/cornerstone/internal/engine/gomoku/lines"
	"github.com/cornerstone/cornerstone/internal/engine/gomoku/net"
	"github.com/cornerstone/cornerstone/internal/engine/style"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// An effort is a level. The first three think as beginners do: they make their rows longer, and sometimes look at the other's.
type effort struct {
	// daydreams is the chance of not looking at the other colour at all.
	daydreams float64
	// schooled levels know the network's policy.
	schooled bool
	// noise blurs how a move appeals, in logits.
	noise float64
	nodes int64
}

var levels = [9]effort{
	{daydreams: 0.7, noise: 1.2},
	{daydreams: 0.2, noise: 0.7},
	{noise: 0.4},
	{schooled: true, noise: 1.2},
	{nodes: 64, noise: 0.5},
	{nodes: 600, noise: 0.2},
	{nodes: 6000, noise: 0.08},
	{nodes: 80_000, noise: 0.03},
	{nodes: math.MaxInt64},
}

// glanceNodes is enough to say roughly how a position stands.
const glanceNodes = 200

// shapeWorth is what a beginner thinks of making each shape.
var shapeWorth = [lines.Shapes]float64{
	lines.One: 0.3, lines.Two: 1, lines.OpenTwo: 3, lines.Three: 4, lines.OpenThree: 14, lines.Four: 16, lines.OpenFour: 300, lines.Five: 10_000,
}

func (t *turn) worth(p gomoku.Point, colour gomoku.Stone) (worth float64) {
	for d := range gomoku.Directions {
		worth += shapeWorth[t.board.Shape(p, colour, d)]
	}
	return worth
}

// glance chooses without searching.
func (t *turn) glance(level effort, leaning style.Weights) (best gomoku.Point) {
	b, moves := t.board, t.searcher.Moves(t.mover)
	attention := 0.85
	if t.random.Float64() < level.daydreams {
		attention = 0
	}
	// With a four on the board, the searcher's one move stands.
	if four := b.Count(t.mover, lines.MakesFive) > 0 || attention > 0 && b.Count(1-t.mover, lines.MakesFive) > 0; !four && !level.schooled {
		near := b.Near()
		near.Keep(&b.Free)
		for _, p := range moves {
			near.Add(p)
		}
		moves = near.Append(nil)
	}
	scores, top := make([]int32, len(moves)), math.Inf(-1)
	t.searcher.Judge().Score(scores, moves, t.mover)
	for i, p := range moves {
		appeal := float64(scores[i]) / net.LogitUnit
		if !level.schooled {
			appeal = 2 * math.Log(t.worth(p, t.mover)+attention*t.worth(p, 1-t.mover)+0.1)
		}
		if appeal += level.noise*t.random.NormFloat64() + t.taste(p, leaning); appeal > top && b.Allows(p, t.mover) {
			best, top = p, appeal
		}
	}
	return best
}

// tasteOdds turns a taste, which is in the policy's logits, into the value's.
const tasteOdds = 0.2

// taste is what a style adds to a move's appeal. A hoarder lays quiet pairs, and keeps from turning them into threats.
func (t *turn) taste(p gomoku.Point, leaning style.Weights) (taste float64) {
	for d := range gomoku.Directions {
		own, theirs := t.board.Shape(p, t.mover, d), t.board.Shape(p, 1-t.mover, d)
		if own >= lines.Three {
			taste += float64(leaning.Own - 1 - leaning.Hoard)
		} else if own == lines.OpenTwo {
			taste += float64(leaning.Hoard) / 2
		}
		if theirs >= lines.Three {
			taste += float64(leaning.Others - 1)
		}
	}
	return 1.5 * taste
}
