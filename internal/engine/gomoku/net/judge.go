package net

import (
	"math/bits"

	"github.com/cornerstone/cornerstone/internal/engine/gomoku/lines"
	"github.com/cornerstone/cornerstone/internal/engine/vector"
	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// Judge applies a model to one board, for one goroutine. It catches up with the board only when it is asked something.
type Judge struct {
	vectors [lines.Points]pointVector
	sum     [channels]uint16
	pooled  [channels]float32
	hidden  [hiddenWidth]float32
	model   *Model
	board   *lines.Board
}

// NewJudge returns a judge. A board can have only one.
func NewJudge(m *Model, b *lines.Board) *Judge {
	b.Changed = b.Free
	return &Judge{model: m, board: b}
}

func (j *Judge) catchUp() {
	b := j.board
	if vector.Enabled {
		catchUpAVX2(j, &j.model.rows, &b.Patterns, &b.Changed, 1.0/poolScale)
	} else {
		for i, word := range &b.Changed {
			for ; word != 0; word &= word - 1 {
				j.refresh(i<<6 + bits.TrailingZeros64(word))
			}
		}
		for k, sum := range &j.sum {
			j.pooled[k] = float32(sum) / poolScale
		}
	}
	b.Changed = lines.Set{}
}

func (j *Judge) refresh(p int) {
	rows, seen, v := &j.model.rows, j.board.Patterns[p], &j.vectors[p]
	a, b, c, d := &rows[seen[0]], &rows[seen[1]], &rows[seen[2]], &rows[seen[3]]
	for k := range v {
		now := min(max((a[k]+b[k]+c[k]+d[k])>>pointShift, 0), maxPoint)
		j.sum[k] += uint16(now - v[k])
		v[k] = now
	}
}

// Value returns the log-odds of a win for the colour to move.
func (j *Judge) Value(mover gomoku.Stone) float32 {
	j.catchUp()
	h := &j.model.heads[mover]
	j.hidden = h.hiddenBias
	vector.Forward(j.hidden[:], h.hidden[:], j.pooled[:])
	return vector.Dot(h.out[:], j.hidden[:])
}

// Score sets each point's appeal to the mover, in LogitUnit.
func (j *Judge) Score(scores []int32, points []gomoku.Point, mover gomoku.Stone) {
	j.catchUp()
	scores, policy := scores[:len(points)], &j.model.policy[mover]
	if vector.Enabled {
		scoreAVX2(j, policy, scores, points)
		return
	}
	for i, p := range points {
		scores[i] = 0
		for k, w := range policy {
			scores[i] += int32(w) * int32(j.vectors[p][k])
		}
	}
}
