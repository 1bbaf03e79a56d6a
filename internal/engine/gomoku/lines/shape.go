// Package lines keeps, for every free point of a Gomoku board, what a stone there would make. It is brought up to date stone by stone.
package lines

import (
	"math/bits"
	"sync"

	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// Shape is what a stone makes along one line. Up to OpenFour, one more stone makes the shape two further on.
type Shape uint8

// The shapes. An open one can become five in two places.
const (
	Dead Shape = iota
	One
	Two
	OpenTwo
	Three
	OpenThree
	Four
	OpenFour
	Five
	// Banned is an overline, or two fours on one line, for Black in renju.
	Banned
	Shapes
)

// Threat is what a stone makes along all four lines.
type Threat uint8

// The threats, in rising order from Quiet to MakesFive.
const (
	Quiet Threat = iota
	MakesThree
	MakesTwoThrees
	// MakesLoneFour helps no other line, and so seldom leads anywhere.
	MakesLoneFour
	MakesFour
	MakesFourThree
	// Unstoppable is an open four, or two fours.
	Unstoppable
	MakesFive
	forbidden
	threats
)

type shaper struct {
	exact, bans bool
	known       map[gomoku.Line]Shape
}

func (s *shaper) of(l gomoku.Line) Shape {
	shape, found := s.known[l]
	if !found {
		shape = s.work(l)
		s.known[l] = shape
	}
	return shape
}

func (s *shaper) work(l gomoku.Line) Shape {
	completions := l.Completions(s.exact)
	switch {
	case l.Wins(s.exact):
		return Five
	case s.bans && (l.Length() > gomoku.RowLength || bits.OnesCount(completions) > 1 && !gomoku.IsStraightFour(completions)):
		return Banned
	case bits.OnesCount(completions) > 1:
		return OpenFour
	case completions != 0:
		return Four
	}
	best := Dead
	for free := l.Free; free != 0; free &= free - 1 {
		if next := s.of(l.With(free & -free)); next >= Two && next <= OpenFour {
			best = max(best, One, next-2)
		}
	}
	return best
}

// A code has two bits for each of the ten points around one on a line, from the farthest behind: empty, black, white or off the board.
const (
	sideDigits = gomoku.Reach
	sideBits   = 2 * sideDigits
	wall       = 3
)

// A sight is what a code means: the line's Pattern, and each colour's Shape.
type sight struct {
	pattern uint16
	shapes  [2]Shape
}

// tables are what a rule needs to look up.
type tables struct {
	sights [1 << (2 * sideBits)]sight
	// threats is indexed by colour, and by four shapes of four bits.
	threats [2][1 << 16]Threat
}

var tablesOf = [...]func() *tables{
	gomoku.Freestyle: lazyTables(gomoku.Freestyle), gomoku.Standard: lazyTables(gomoku.Standard), gomoku.Renju: lazyTables(gomoku.Renju),
}

func lazyTables(rule gomoku.Rule) func() *tables {
	return sync.OnceValue(func() *tables { return newTables(rule) })
}

// A half is the points on one side, from the nearest.
type half struct {
	// ahead and behind are its part of a code, on either side.
	ahead, behind uint32
	// own and free have a bit for each point that a colour can use: those before the first that it cannot.
	own, free [2]uint
	// near numbers its first four points.
	near int
}

func halves() (all []half) {
	for code := range uint32(1 << sideBits) {
		h, walled := half{ahead: code, near: nearNumbers()[code%nearCodes]}, false
		blocked := [2]bool{}
		for i := range sideDigits {
			digit := code >> (2 * i) & 3
			if walled && digit != wall {
				h.near = -1
			}
			walled = walled || digit == wall
			h.behind |= digit << (2 * (sideDigits - 1 - i))
			for colour := range uint32(2) {
				switch blocked[colour] = blocked[colour] || digit != 0 && digit != colour+1; {
				case blocked[colour]:
				case digit == 0:
					h.free[colour] |= 1 << i
				default:
					h.own[colour] |= 1 << i
				}
			}
		}
		if h.near >= 0 {
			all = append(all, h)
		}
	}
	return all
}

func join(behind, middle, ahead uint) uint {
	return uint(bits.Reverse8(uint8(behind))>>(8-sideDigits)) | middle<<sideDigits | ahead<<(sideDigits+1)
}

func (s *shaper) between(behind, ahead half, colour gomoku.Stone) Shape {
	return s.of(gomoku.Line{Own: join(behind.own[colour], 1, ahead.own[colour]), Free: join(behind.free[colour], 0, ahead.free[colour])})
}

func newTables(rule gomoku.Rule) *tables {
	t, all := new(tables), halves()
	for colour := range gomoku.Stone(2) {
		s := shaper{exact: rule.Exact(colour), bans: rule == gomoku.Renju && colour == gomoku.Black, known: map[gomoku.Line]Shape{}}
		for _, behind := range all {
			for _, ahead := range all {
				seen := &t.sights[behind.behind|ahead.ahead<<sideBits]
				seen.pattern = patternOf(behind.near, ahead.near)
				seen.shapes[colour] = s.between(behind, ahead, colour)
			}
		}
		for shapes := range t.threats[colour] {
			t.threats[colour][shapes] = threatOf(shapes, s.bans)
		}
	}
	return t
}

func threatOf(shapes int, bans bool) Threat {
	var n [16]int
	for line := range len(gomoku.Directions) {
		n[shapes>>(4*line)&15]++
	}
	switch fours := n[Four] + n[OpenFour]; {
	case n[Five] > 0:
		return MakesFive
	case bans && (n[Banned] > 0 || fours > 1):
		return forbidden
	case fours > 1 || n[OpenFour] > 0:
		return Unstoppable
	case fours > 0 && n[OpenThree] > 0:
		return MakesFourThree
	case fours > 0 && n[Three]+n[OpenTwo] > 0:
		return MakesFour
	case fours > 0:
		return MakesLoneFour
	case n[OpenThree] > 1:
		return MakesTwoThrees
	case n[OpenThree] > 0:
		return MakesThree
	}
	return Quiet
}
