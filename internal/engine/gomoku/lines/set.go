package lines

import (
	"math/bits"

	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// Points is gomoku.Points rounded up to a power of two, so that a mask can stand in for a bounds check.
const Points = 1024

const pointMask = Points - 1

// Set is a set of points.
type Set [Points / 64]uint64

// Add puts a point in the set.
func (s *Set) Add(p gomoku.Point) { s[p&pointMask>>6] |= 1 << (p & 63) }

// Has reports whether a point is in the set.
func (s *Set) Has(p gomoku.Point) bool { return s[p&pointMask>>6]>>(p&63)&1 != 0 }

func (s *Set) toggle(p gomoku.Point) { s[p&pointMask>>6] ^= 1 << (p & 63) }

// Join adds another set's points.
func (s *Set) Join(other *Set) {
	for i, word := range other {
		s[i] |= word
	}
}

// Keep drops the points that another set lacks.
func (s *Set) Keep(other *Set) {
	for i, word := range other {
		s[i] &= word
	}
}

// Append adds the set's points to a list.
func (s *Set) Append(points []gomoku.Point) []gomoku.Point {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			points = append(points, gomoku.Point(i<<6+bits.TrailingZeros64(word)))
		}
	}
	return points
}

// halo has the rows of what lies near a stone: all within two steps, and three along its lines.
var halo = [...]uint64{0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001}

// AddHalo adds the points near one, some of which may be taken or off the board.
func (s *Set) AddHalo(p gomoku.Point) {
	const reach = gomoku.Point(len(halo) / 2)
	down := gomoku.Directions[1]
	for i, row := range halo {
		first := p + (gomoku.Point(i)-reach)*down - reach
		s[first&pointMask>>6] |= row << (first & 63)
	}
}
