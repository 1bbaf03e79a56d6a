package corners

import (
	"cmp"
	"math"
	"slices"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/tree"
	"github.com/cornerstone/cornerstone/internal/engine/style"
)

// An effort is a level. Weak levels err as beginners do, by not looking: they pick up
// a few pieces, look at one part of the board, and make a natural move with what they see.
type effort struct {
	// pieces is how many it picks up, and sight how far it sees from where it looks, in cells. With no pieces it sees all.
	pieces int
	sight  float64
	// whim is the temperature at which a level that does not search draws from the policy.
	whim        float32
	simulations int
}

var levels = [9]effort{
	{pieces: 1, sight: 1.5, whim: 8},
	{pieces: 2, sight: 2.5, whim: 1.2},
	{pieces: 4, sight: 4, whim: 0.8},
	{pieces: 9, sight: 7, whim: 0.5},
	{whim: 0.15},
	{simulations: 8},
	{simulations: 100},
	{simulations: 2000},
	{simulations: tree.MaxVisits},
}

// glance narrows the options to those that a weak level notices.
func (t *turn) glance(level effort) {
	l := t.position.Layout
	var pieces []int
	for _, o := range t.options {
		pieces = append(pieces, l.Piece(o.move))
	}
	pieces = slices.Compact(pieces)
	t.random.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	t.keep(func(m board.Move) bool { return slices.Contains(pieces[:min(level.pieces, len(pieces))], l.Piece(m)) })
	focus := int(t.options[t.random.IntN(len(t.options))].move.Origin)
	t.keep(func(m board.Move) bool { return l.Distance(int(m.Origin), focus) <= level.sight })
}

func byLogit(a, b option) int { return cmp.Compare(a.logit, b.logit) }

// sizeLogit is what each cell of a piece adds for a level that does not search. People learn early to play large pieces first.
const sizeLogit = 0.7

func (t *turn) draw(whim float32) option {
	for i, o := range t.options {
		t.options[i].logit += float32(sizeLogit*float64(t.position.Layout.Size(o.move)) - float64(whim)*math.Log(t.random.ExpFloat64()))
	}
	return slices.MaxFunc(t.options, byLogit)
}

const (
	// What a cell of room, and a small piece kept in hand, are worth to a style, in logits.
	roomLogit, hoardLogit = 0.2, 3
	smallPiece            = 3
	// A search would soon overrule a mere leaning, so a style searches only the moves that it likes best.
	styledOptions = 5
)

// lean shifts the options' appeal toward a style.
func (t *turn) lean(s style.Style, searches bool) {
	if s == "" {
		return
	}
	p, weights := &t.position, s.Weights()
	self := p.Mover(p.Next)
	for i := range t.options {
		o, after := &t.options[i], *p
		after.Play(o.move)
		t.judge.Take(&after)
		for c := range p.Rules.Colours {
			// The policy already weighs room once.
			extra := (weights.For(p.Side(c), self) - 1) * roomLogit * float32(t.judge.Views[c].Room())
			if p.Side(c) != self {
				extra = -extra
			}
			o.logit += extra
		}
		if p.Layout.Size(o.move) <= smallPiece {
			o.logit -= weights.Hoard * hoardLogit
		}
	}
	if searches {
		slices.SortStableFunc(t.options, func(a, b option) int { return byLogit(b, a) })
		t.options = t.options[:min(len(t.options), styledOptions)]
	}
}
