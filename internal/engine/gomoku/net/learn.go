package net

import (
	"slices"

	"github.com/cornerstone/cornerstone/internal/engine/gomoku/lines"
	"github.com/cornerstone/cornerstone/internal/engine/network"
	"github.com/cornerstone/cornerstone/internal/engine/vector"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// Lesson is what a position should be judged as, by the colour to move.
type Lesson struct {
	Chance float32
	// Best is the move to prefer, or 0 if the search could not tell.
	Best gomoku.Point
}

// How much the policy's error counts, against that of the value.
const policyWeight = 0.15

// Learner finds the slopes of a model's loss.
type Learner struct {
	*Judge
	slopes       Weights
	policySlopes [lines.Points]float32
	points       []gomoku.Point
}

// Study adds the slopes and loss of the judge's board, in which the mover chooses among the given moves.
func (l *Learner) Study(mover gomoku.Stone, moves []gomoku.Point, lesson Lesson, loss *network.Loss) {
	// The weights may have changed since any vector was worked out.
	l.board.Changed.Join(&l.board.Free)
	chance := 1 / (1 + network.Exp(min(max(-l.Value(mover), -15), 15)))
	loss.Wins += network.RelativeEntropy([]float32{lesson.Chance, 1 - lesson.Chance}, []float32{chance, 1.000001 - chance})

	h, to := &l.model.heads[mover], &l.slopes.heads[mover]
	var hiddenSlopes [hiddenWidth]float32
	for i, x := range &l.hidden {
		if x > 0 {
			to.out[i] += (chance - lesson.Chance) * x
			hiddenSlopes[i] = (chance - lesson.Chance) * h.out[i]
		}
	}
	var sumSlopes [channels]float32
	vector.Add(to.hiddenBias[:], hiddenSlopes[:])
	vector.Backward(sumSlopes[:], to.hidden[:], h.hidden[:], l.pooled[:], hiddenSlopes[:])

	l.studyPolicy(mover, moves, lesson.Best, loss)
	l.points = l.board.Free.Append(l.points[:0])
	for _, p := range l.points {
		if l.board.Patterns[p] == [4]uint16{} {
			continue
		}
		var slopes [channels]float32
		by := l.policySlopes[p]
		for k, value := range &l.vectors[p] {
			to.policy[k] += by * float32(value) * (1.0 / pointScale)
			slopes[k] = (sumSlopes[k]*(float32(pointScale)/poolScale) + by*h.policy[k]) * unclipped[value&maxPoint]
		}
		for _, pattern := range l.board.Patterns[p] {
			vector.Add(l.slopes.patterns[pattern][:], slopes[:])
		}
	}
}

// unclipped is 1 for the values that a change of weights can move. A table is far quicker than a branch that is a toss-up.
var unclipped = func() (table [maxPoint + 1]float32) {
	for value := 1; value < maxPoint; value++ {
		table[value] = 1
	}
	return table
}()

func (l *Learner) studyPolicy(mover gomoku.Stone, moves []gomoku.Point, best gomoku.Point, loss *network.Loss) {
	clear(l.policySlopes[:])
	chosen := slices.Index(moves, best)
	if chosen < 0 {
		return
	}
	scores, shares := make([]int32, len(moves)), make([]float32, len(moves))
	l.Score(scores, moves, mover)
	for i, score := range scores {
		shares[i] = float32(score) / LogitUnit
	}
	network.Softmax(shares)
	loss.Policy += network.RelativeEntropy([]float32{1}, shares[chosen:])
	shares[chosen]--
	for i, p := range moves {
		l.policySlopes[p] = policyWeight * shares[i]
	}
}

// Slopes returns the sums of the slopes, in the order of the weights.
func (l *Learner) Slopes() []float32 {
	clear(l.slopes.kinds[:])
	clear(l.slopes.patterns[0][:])
	for pattern, kind := range lines.PatternKinds() {
		vector.Add(l.slopes.kinds[kind][:], l.slopes.patterns[pattern][:])
	}
	return l.slopes.Flat()
}
