package gomoku

import (
	"math/bits"

	"github.com/cornerstone/cornerstone/internal/rules"
)

// Ban is the rule of renju that forbids a point to Black.
type Ban uint8

// The bans. A point that falls under several is given the first.
const (
	Allowed Ban = iota
	Overline
	DoubleFour
	DoubleThree
)

var bans = [...]rules.Refusal{
	Overline:    {Reason: "overline", Explanation: "is forbidden to Black: it makes an overline, of six or more"},
	DoubleFour:  {Reason: "double_four", Explanation: "is forbidden to Black: it makes a double four"},
	DoubleThree: {Reason: "double_three", Explanation: "is forbidden to Black: it makes a double three"},
}

// Ban judges a free point for Black. It tries stones on the board, and takes them off again.
func (b *Board) Ban(p Point) Ban {
	ban, _ := b.judge(p)
	return ban
}

func (b *Board) judge(p Point) (ban Ban, five bool) {
	// For each direction, the points that would make a straight four.
	var straightening [len(Directions)]uint
	fours, threes := 0, 0
	for d, step := range Directions {
		l := b.line(p, step, Black)
		if bits.OnesCount(l.Own) < 3 {
			continue
		}
		switch completions := l.Completions(true); {
		case l.Length() == RowLength:
			return Allowed, true
		case l.Length() > RowLength:
			ban = Overline
		case IsStraightFour(completions):
			fours++
		case completions != 0:
			fours += bits.OnesCount(completions)
		default:
			for free := l.Free; free != 0; free &= free - 1 {
				if point := free & -free; IsStraightFour(l.With(point).Completions(true)) {
					straightening[d] |= point
				}
			}
			threes += min(int(straightening[d]), 1)
		}
	}
	switch {
	case ban != Allowed:
		return ban, false
	case fours > 1:
		return DoubleFour, false
	case threes > 1 && b.countRealThrees(p, straightening) > 1:
		return DoubleThree, false
	}
	return Allowed, false
}

// countRealThrees counts those that can become a straight four by a stone that is allowed, and does not make five.
func (b *Board) countRealThrees(p Point, straightening [len(Directions)]uint) (threes int) {
	b[p] = Black
	for d, points := range straightening {
		for ; points != 0; points &= points - 1 {
			if ban, five := b.judge(p + Point(bits.TrailingZeros(points)-Reach)*Directions[d]); ban == Allowed && !five {
				threes++
				break
			}
		}
	}
	b[p] = Empty
	return threes
}
