package lines

import (
	"slices"
	"sync"

	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

// A pattern numbers the eight nearest points on a line, the same from either end. Pattern 0 is any line with no stone on it.
const (
	nearDigits = gomoku.RowLength - 1
	nearCodes  = 1 << (2 * nearDigits)
	// nearHalves counts the ways to fill four points: 3⁴ + 3³ + 3² + 3 + 1, since beyond a wall all is wall.
	nearHalves = 121
	// stoneless counts those of them with no stone. They are numbered first.
	stoneless = nearDigits + 1
	// Patterns bounds a pattern's number.
	Patterns = nearHalves * (nearHalves + 1) / 2
)

// nearNumbers numbers the codes of four points, and has -1 for those that cannot be.
var nearNumbers = sync.OnceValue(func() (numbers [nearCodes]int) {
	next := [2]int{0, stoneless}
	for code := range numbers {
		walled, stones := false, 0
		for i := range nearDigits {
			digit := code >> (2 * i) & 3
			if walled && digit != wall {
				numbers[code] = -1
			}
			if walled = walled || digit == wall; !walled && digit != 0 {
				stones = 1
			}
		}
		if numbers[code] == 0 {
			numbers[code] = next[stones]
			next[stones]++
		}
	}
	return numbers
})

func patternOf(a, b int) uint16 {
	if a, b = min(a, b), max(a, b); b < stoneless {
		return 0
	}
	return uint16(b*(b+1)/2 + a)
}

// Kinds bounds the numbers that PatternKinds gives.
const Kinds = int(Shapes * Shapes)

// PatternKinds sorts the patterns by the pair of shapes that they give in freestyle, so that a rare one can learn from its kin.
var PatternKinds = sync.OnceValue(func() (kinds *[Patterns]uint8) {
	kinds = new([Patterns]uint8)
	s := shaper{known: map[gomoku.Line]Shape{}}
	all := slices.DeleteFunc(halves(), func(h half) bool { return h.ahead>>(2*nearDigits) != wall })
	for _, behind := range all {
		for _, ahead := range all {
			kinds[patternOf(behind.near, ahead.near)] = uint8(s.between(behind, ahead, gomoku.Black)*Shapes + s.between(behind, ahead, gomoku.White))
		}
	}
	return kinds
})
