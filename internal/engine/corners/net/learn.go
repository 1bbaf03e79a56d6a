package net

import (
	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/network"
	"github.com/cornerstone/cornerstone/internal/engine/vector"
)

// Lesson is what a position should be judged as.
type Lesson struct {
	Outcome Outcome
	// Shares says how to divide the policy among some of the legal moves. The rest are not taught.
	Moves  []board.Move
	Shares []float32
}

// How much each error counts, against the entropy of the wins.
const (
	marginWeight = 0.05
	pointsWeight = 0.01
	policyWeight = 0.5
	// An error of more points than this pulls no harder, since a bonus or a blunder can make it huge.
	largeError = 6
)

// Learner finds the slopes of a model's loss.
type Learner struct {
	*Judge
	Slopes Weights

	shares      []float32
	scoreSlopes [board.MaxCells][rolePlaces]float32
}

// Study adds one lesson's slopes and loss. The game must not be over.
func (l *Learner) Study(p *board.Position, lesson *Lesson, loss *network.Loss) {
	l.Take(p)
	l.forward(p)
	var outSlopes [outputs]float32
	l.studyValue(&outSlopes, p, &lesson.Outcome, loss)
	l.studyPolicy(&outSlopes, p, lesson, loss)
	l.backward(&outSlopes, p)
}

func (l *Learner) studyValue(outSlopes *[outputs]float32, p *board.Position, want *Outcome, loss *network.Loss) {
	var got Outcome
	for turns := range p.Rules.Colours {
		c := p.After(l.Next, turns)
		if got.Points[c] = float32(p.Hands[c].Points); l.Views[c].Fits != 0 {
			got.Points[c] += l.gain(p, turns)
		}
	}
	sides, sharpness := p.Rules.Sides, l.sharpness()
	totals, margins, wantMargins := got.Totals(p), got.Margins(p), want.Margins(p)
	got.Wins = chances(totals, sides, sharpness)
	loss.Wins += network.RelativeEntropy(want.Wins[:sides], got.Wins[:sides])

	capped := func(points float32) float32 { return min(max(points, -largeError), largeError) }
	var sideSlopes [board.MaxColours]float32
	for side := range sides {
		miss, overrated := margins[side]-wantMargins[side], got.Wins[side]-want.Wins[side]
		loss.Margin += float64(miss*miss) / float64(sides)
		sideSlopes[side] = marginWeight*capped(miss) + overrated*min(sharpness, 1)
		outSlopes[sharpnessOutput] += overrated * sharpness * (totals[side] - totals[0])
	}
	outSlopes[sharpnessOutput] = capped(outSlopes[sharpnessOutput])
	for turns := range p.Rules.Colours {
		if c := p.After(l.Next, turns); l.Views[c].Fits != 0 {
			outSlopes[turns] = gainScale * (sideSlopes[p.Side(c)] + pointsWeight*capped(got.Points[c]-want.Points[c]))
		}
	}
}

func (l *Learner) studyPolicy(outSlopes *[outputs]float32, p *board.Position, lesson *Lesson, loss *network.Loss) {
	clear(l.scoreSlopes[:p.Layout.Span()])
	l.shares = l.AppendLogits(l.shares[:0], p, lesson.Moves)
	network.Softmax(l.shares)
	loss.Policy += network.RelativeEntropy(lesson.Shares, l.shares)
	for i, move := range lesson.Moves {
		o, slope := &p.Layout.Orientations[move.Orientation], policyWeight*(l.shares[i]-lesson.Shares[i])
		outSlopes[pieceOutputs+o.Piece] += pieceScale * slope
		for role, offsets := range [roles][]int{covers: o.Cells, borders: o.Sides, opens: o.Corners} {
			for _, offset := range offsets {
				l.scoreSlopes[int(move.Origin)+offset][role] += slope
			}
		}
	}
}

func (l *Learner) backward(outSlopes *[outputs]float32, p *board.Position) {
	w, to := &l.model.Weights, &l.Slopes
	var trunkSlopes [trunkWidth]float32
	var hiddenSlopes [len(l.hidden)]float32
	vector.Add(to.outBias[:], outSlopes[:])
	vector.Backward(trunkSlopes[:], to.out[:], w.out[:], l.trunk[:], outSlopes[:])
	vector.Add(to.trunkBias[:], trunkSlopes[:])
	vector.Backward(hiddenSlopes[:], to.trunk[:], w.trunk[:], l.hidden[:p.Rules.Colours*colourWidth], trunkSlopes[:])

	phase := phase(&p.Hands[l.Next])
	for turns := range p.Rules.Colours {
		layer, slopes := &l.colours[turns], hiddenSlopes[turns*colourWidth:][:colourWidth]
		for _, row := range layer.facts {
			vector.Add(to.facts[int(row)*colourWidth:], slopes)
		}
		var sumSlopes [channels]float32
		vector.Backward(sumSlopes[:], to.pooled[:], w.pooled[:], layer.pooled[:], slopes)
		for k := range sumSlopes {
			sumSlopes[k] *= float32(cellScale) / poolScale
		}
		s := passSlopes{
			sum: &sumSlopes, scores: &l.scoreSlopes, head: &w.heads[phase][turns],
			toPatterns: &to.patterns, toBias: &to.cellBias[turns][p.Hands[p.After(l.Next, turns)].Placed], toHead: &to.heads[phase][turns],
		}
		for kind := range layer.passes {
			layer.passes[kind].back(&s)
		}
	}
}
