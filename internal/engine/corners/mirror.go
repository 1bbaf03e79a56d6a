package corners

import (
	"slices"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
)

// Two mirrored moves may be chance. From the next on, the mirror is broken as soon as it can be.
const mirroredByChance = 2

// avoidMirror keeps the second player from drawing by copying each move through the
// centre. Only a piece that overlaps its own image stops that, so one must always stay playable.
func (t *turn) avoidMirror() {
	p := &t.position
	if !p.Mirrored() {
		return
	}
	if p.Hands[p.Next].Placed >= mirroredByChance && t.keep(p.Layout.Crosses) {
		return
	}
	var moves []board.Move
	t.keep(func(m board.Move) bool {
		if p.Layout.Crosses(m) {
			return true
		}
		after := *p
		after.Play(m)
		after.Play(p.Layout.Mirror(m))
		moves = t.judge.AppendMoves(moves[:0], &after, p.Next)
		return slices.ContainsFunc(moves, p.Layout.Crosses)
	})
}
