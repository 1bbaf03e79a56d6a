package net

import (
	"math/bits"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/network"
	"github.com/cornerstone/cornerstone/internal/engine/vector"
)

// Outcome is how a game ended, or is expected to.
type Outcome struct {
	// Points has each colour's final score, and Wins each side's share of first place.
	Points, Wins [board.MaxColours]float32
}

// Totals returns each side's points.
func (o *Outcome) Totals(p *board.Position) (totals [board.MaxColours]float32) {
	for c := range p.Rules.Colours {
		totals[p.Side(c)] += o.Points[c]
	}
	return totals
}

// Margins returns each side's lead over the mean of the others.
func (o *Outcome) Margins(p *board.Position) (margins [board.MaxColours]float32) {
	totals, sides := o.Totals(p), p.Rules.Sides
	var all float32
	for _, total := range totals[:sides] {
		all += total
	}
	for side, total := range totals[:sides] {
		margins[side] = total - (all-total)/float32(sides-1)
	}
	return margins
}

// Judge applies a model to positions of one layout, for one goroutine.
type Judge struct {
	*board.Survey
	// Turned picks one of the layout's windows. A trained model sees nearly the same through each.
	Turned int

	model *Model
	// Colours are kept in order of turn.
	colours [board.MaxColours]colourLayer
	hidden  [board.MaxColours * colourWidth]float32
	trunk   [trunkWidth]float32
	out     [outputs]float32
	scores  [board.MaxCells][rolePlaces]int32
}

type colourLayer struct {
	vectors [board.MaxCells]cellVector
	passes  [2]pass
	pooled  [channels]float32
	facts   []uint16
}

// NewJudge returns a judge.
func NewJudge(m *Model, l *board.Layout) *Judge {
	return &Judge{Survey: board.NewSurvey(l), model: m}
}

// Twin returns a judge for another goroutine, which gives the same answers.
func (j *Judge) Twin(l *board.Layout) *Judge {
	twin := NewJudge(j.model, l)
	twin.Turned = j.Turned
	return twin
}

// Expect surveys a position, and returns its result if the game is over and otherwise an estimate.
func (j *Judge) Expect(p *board.Position) (o Outcome) {
	if j.Take(p); j.Over {
		return Final(p)
	}
	j.forward(p)
	for turns := range p.Rules.Colours {
		c := p.After(j.Next, turns)
		o.Points[c] = float32(p.Hands[c].Points)
		if j.Views[c].Fits != 0 {
			o.Points[c] += min(max(j.gain(p, turns), 0), float32(p.MostToGain(c)))
		}
	}
	o.Wins = chances(o.Totals(p), p.Rules.Sides, j.sharpness())
	return o
}

// Final returns the outcome of a game that is over.
func Final(p *board.Position) (o Outcome) {
	for c := range p.Rules.Colours {
		o.Points[c] = float32(p.Hands[c].Points)
	}
	totals := o.Totals(p)
	var best, winners float32
	for _, total := range totals[:p.Rules.Sides] {
		if total > best {
			best, winners = total, 0
		}
		if total == best {
			winners++
		}
	}
	for side, total := range totals[:p.Rules.Sides] {
		if total == best {
			o.Wins[side] = 1 / winners
		}
	}
	return o
}

// gainScale is the points that an output of 1 stands for.
const gainScale = 8

// gain returns the points that a colour is yet to score. The output corrects a first guess of half its hand.
func (j *Judge) gain(p *board.Position, turns int) float32 {
	return float32(gainScale*j.out[turns]) + float32(float32(p.Hands[p.After(j.Next, turns)].CellsLeft)/2)
}

// sharpness is the log-odds that one point of lead is worth.
func (j *Judge) sharpness() float32 { return network.Exp(min(j.out[sharpnessOutput]-1.5, 2)) }

func chances(totals [board.MaxColours]float32, sides int, sharpness float32) (wins [board.MaxColours]float32) {
	for side := range sides {
		wins[side] = sharpness * totals[side]
	}
	network.Softmax(wins[:sides])
	return wins
}

func (j *Judge) forward(p *board.Position) {
	m := j.model
	hidden := j.hidden[:p.Rules.Colours*colourWidth]
	clear(hidden)
	for turns := range p.Rules.Colours {
		c, layer := p.After(j.Next, turns), &j.colours[turns]
		view, out := &j.Views[c], hidden[turns*colourWidth:][:colourWidth]
		var sum [channels]uint16
		vectors := layer.vectors[:]
		for kind, cells := range view.Cells {
			layer.passes[kind] = pass{cells, &view.Codes, &p.Layout.Windows[j.Turned][kind], vectors}
			layer.passes[kind].look(&sum, &m.patterns, &m.cellBias[turns][p.Hands[c].Placed])
			vectors = vectors[len(cells):]
		}
		for k := range sum {
			layer.pooled[k] = float32(sum[k]) * (1.0 / poolScale)
		}
		layer.facts = appendFacts(layer.facts[:0], c, &p.Hands[c], view)
		vector.AddRows(out, m.facts[:], layer.facts)
		vector.Forward(out, m.pooled[:], layer.pooled[:])
	}
	j.trunk, j.out = m.trunkBias, m.outBias
	vector.Forward(j.trunk[:], m.trunk[:], hidden)
	vector.Forward(j.out[:], m.out[:], j.trunk[:])
}

func appendFacts(rows []uint16, c int, hand *board.Hand, view *board.View) []uint16 {
	rows = append(rows, uint16(colourFacts+c))
	if view.Fits == 0 {
		return append(rows, stuckFact)
	}
	rows = append(rows, uint16(placedFacts+hand.Placed))
	soon := view.Fits | view.FitsLater
	for held := hand.Held; held != 0; held &= held - 1 {
		piece := bits.TrailingZeros32(held)
		state := soon>>piece&1 + view.Fits>>piece&1 + view.FitsSafely>>piece&1 + hand.Spare>>piece&1*4
		rows = append(rows, uint16(piece*pieceStates)+uint16(state))
	}
	return rows
}

func phase(hand *board.Hand) int { return min(hand.Placed/piecesAPhase, phases-1) }

// AppendLogits adds the policy's liking for each move, in the position last given to Expect.
func (j *Judge) AppendLogits(logits []float32, p *board.Position, moves []board.Move) []float32 {
	scores := &j.scores
	clear(scores[:p.Layout.Span()])
	for turns := range p.Rules.Colours {
		for kind := range j.colours[turns].passes {
			j.colours[turns].passes[kind].score(scores, &j.model.heads[phase(&p.Hands[j.Next])][turns])
		}
	}
	for _, move := range moves {
		o, origin := &p.Layout.Orientations[move.Orientation], int(move.Origin)
		var sum int32
		for _, offset := range o.Cells {
			sum += scores[origin+offset][covers]
		}
		for _, offset := range o.Sides {
			sum += scores[origin+offset][borders]
		}
		for _, offset := range o.Corners {
			sum += scores[origin+offset][opens]
		}
		logits = append(logits, float32(float32(sum)*(1.0/(cellScale*headScale)))+j.liking(o))
	}
	return logits
}

// pieceScale lets the liking for a piece span the many logits between a large piece and a small one.
const pieceScale = 2

func (j *Judge) liking(o *board.Orientation) float32 {
	return float32(pieceScale*j.out[pieceOutputs+o.Piece]) + float32(len(o.Cells))
}
