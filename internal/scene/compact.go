package scene

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/cornerstone/cornerstone/game"
)

// Placed is a piece on the board.
type Placed struct {
	Colour game.Colour
	Piece  int
	Cells  []int
}

// MarshalJSON writes [colour, piece, cells...], a third the size of an object.
func (p Placed) MarshalJSON() ([]byte, error) {
	text := strconv.AppendInt(append(make([]byte, 0, 32), '['), int64(p.Colour), 10)
	text = strconv.AppendInt(append(text, ','), int64(p.Piece), 10)
	for _, cell := range p.Cells {
		text = strconv.AppendInt(append(text, ','), int64(cell), 10)
	}
	return append(text, ']'), nil
}

// A Fit is some moves of one piece that differ only by a shift.
type Fit struct {
	Piece int
	// Cells are those of one of them, and Firsts has the lowest cell of each. Both are in rising order.
	Cells, Firsts []int
}

// Fits are a colour's legal moves.
type Fits []Fit

// Add adds a move, whose cells are in rising order.
func (fits *Fits) Add(piece int, cells ...int) {
	for i, fit := range slices.Backward(*fits) {
		if fit.Piece == piece && slices.EqualFunc(fit.Cells, cells, func(a, b int) bool { return a-fit.Cells[0] == b-cells[0] }) {
			at, _ := slices.BinarySearch(fit.Firsts, cells[0])
			(*fits)[i].Firsts = slices.Insert(fit.Firsts, at, cells[0])
			return
		}
	}
	*fits = append(*fits, Fit{piece, cells, []int{cells[0]}})
}

// MarshalText packs the moves into about two bytes each, as base64 of unsigned varints. Each Fit is: piece,
// number of further cells, their distances from the first, number of moves, and each move's first cell as a step from the one before.
func (fits Fits) MarshalText() ([]byte, error) {
	packed := make([]byte, 0, 16*len(fits))
	for _, fit := range fits {
		packed = appendNumbers(packed, fit.Piece, len(fit.Cells)-1)
		for _, cell := range fit.Cells[1:] {
			packed = appendNumbers(packed, cell-fit.Cells[0])
		}
		packed = appendNumbers(packed, len(fit.Firsts))
		previous := 0
		for _, cell := range fit.Firsts {
			packed = appendNumbers(packed, cell-previous)
			previous = cell
		}
	}
	return base64.StdEncoding.AppendEncode(nil, packed), nil
}

func appendNumbers(packed []byte, numbers ...int) []byte {
	for _, number := range numbers {
		packed = binary.AppendUvarint(packed, uint64(number))
	}
	return packed
}

// Changes returns the indexes of the pieces that have gone from one scene's
// list, and the pieces that must then be appended to get the other's.
func Changes(before, after []Placed) (removed []int, added []Placed) {
	for i, piece := range before {
		if len(after) > 0 && after[0].Colour == piece.Colour && slices.Equal(after[0].Cells, piece.Cells) {
			after = after[1:]
		} else {
			removed = append(removed, i)
		}
	}
	return removed, slices.Clone(after)
}
