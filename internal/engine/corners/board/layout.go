package board

import (
	"math"
	"slices"
	"sync"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/rules"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

const (
	// MaxPieces is the most different pieces in a set.
	MaxPieces       = 22
	maxPieceSize    = 6
	maxOrientations = 155
)

// Move is a colour's piece in one orientation, with its first cell at Origin.
type Move struct {
	Origin      uint16
	Orientation uint8
	Colour      uint8
}

// Bits packs a move into one number, with its origin lowest and its colour highest.
func (m Move) Bits() uint32 {
	return uint32(m.Origin) | uint32(m.Orientation)<<16 | uint32(m.Colour)<<24
}

// Orientation is one way to turn a piece. Its lists are offsets from the origin.
type Orientation struct {
	Piece                 int
	Cells, Sides, Corners []int
	// These are the same three lists as bits. Bit 0 is Layout.lead cells before the origin.
	cellBits, sideBits, cornerBits footprint
}

// A footprint is a short bitboard that holds one piece and its neighbours.
type footprint [3]uint64

// Layout numbers a board's cells row by row, with a gap between rows that no piece can bridge.
type Layout struct {
	Orientations []Orientation
	// Sizes counts each piece's cells.
	Sizes []int
	// Windows has the cells that a network sees around a cell, once for each way of turning them.
	Windows []Window

	triangles bool
	// stride is the difference between the numbers of a cell and the one above it.
	stride int
	// lead is the first cell's number, which leaves room for its neighbours.
	lead int
	// words is how many words of a bitboard are in use. It is a whole number of vectors.
	words int
	// mirror is the sum of the numbers of two cells on opposite sides of the centre.
	mirror int
	// These are the cells with an edge along the bottom or the top of their row. A square has both.
	flatBottoms, flatTops bitboard
	// rings has each cell's distance from the centre of the board.
	rings [MaxCells]uint8
	plan  plan
}

type layoutKey struct {
	grid   *corners.Grid
	pieces int
}

var layouts sync.Map

func layoutOf(r *corners.Rules, pieces int) *Layout {
	key := layoutKey{grid: r.Grid, pieces: pieces}
	l, found := layouts.Load(key)
	if !found {
		l, _ = layouts.LoadOrStore(key, newLayout(r))
	}
	return l.(*Layout)
}

func newLayout(r *corners.Rules) *Layout {
	grid := r.Grid
	l := &Layout{triangles: grid.Triangles(), stride: grid.Width + 1}
	if l.triangles {
		// A triangle's neighbours reach two columns away.
		l.stride++
	}
	l.lead = l.stride + 2
	span := 2*l.lead + l.stride*grid.Height
	vectors := (span + vectorBits - 1) / vectorBits
	l.words = vectors * vectorWords
	l.mirror = l.number(rules.Cell{}) + l.number(rules.Cell{X: grid.Width - 1, Y: grid.Height - 1})
	for _, cell := range grid.Cells() {
		if !grid.PointsDown(cell) {
			l.flatBottoms.add(l.number(cell))
		}
		if grid.PointsDown(cell) || !l.triangles {
			l.flatTops.add(l.number(cell))
		}
	}
	orientations := r.Orientations()
	for _, o := range orientations {
		l.Orientations = append(l.Orientations, l.newOrientation(o))
		if o.Piece == len(l.Sizes) {
			l.Sizes = append(l.Sizes, len(o.Cells))
		}
	}
	l.plan = l.newPlan(orientations)
	l.Windows = l.newWindows()
	l.markRings(grid.Cells())
	return l
}

func (l *Layout) number(cell rules.Cell) int { return l.lead + cell.Y*l.stride + cell.X }

// neighbours returns the offsets to the cells that share an edge, and only a
// vertex, with a square or an upright triangle. A triangle on its tip has their negatives.
func (l *Layout) neighbours() (sides, corners []int) {
	row := l.stride
	corners = []int{-row - 1, -row + 1, row - 1, row + 1}
	if l.triangles {
		return []int{-1, 1, -row}, append(corners, -2, 2, -row-2, -row+2, row)
	}
	return []int{-1, 1, -row, row}, corners
}

func (l *Layout) newOrientation(from corners.Orientation) Orientation {
	o := Orientation{Piece: from.Piece}
	for _, cell := range from.Cells {
		o.Cells = append(o.Cells, l.number(cell)-l.lead)
	}
	around := func(steps, except []int) (found []int, bits footprint) {
		for _, cell := range o.Cells {
			for _, step := range steps {
				// The stride is odd, so the parity of an offset tells which way a triangle points.
				if l.triangles && from.PointsDown == (cell%2 == 0) {
					step = -step
				}
				near := cell + step
				if slices.Contains(except, near) || slices.Contains(found, near) {
					continue
				}
				found = append(found, near)
				bit := near + l.lead
				bits[bit>>6] |= 1 << (bit & 63)
			}
		}
		return found, bits
	}
	sides, corners := l.neighbours()
	_, o.cellBits = around([]int{0}, nil)
	o.Sides, o.sideBits = around(sides, o.Cells)
	o.Corners, o.cornerBits = around(corners, slices.Concat(o.Cells, o.Sides))
	return o
}

// Spell writes a move in its standard spelling.
func (l *Layout) Spell(m Move) game.Move {
	var cells []rules.Cell
	for _, offset := range l.Orientations[m.Orientation].Cells {
		n := int(m.Origin) + offset - l.lead
		cells = append(cells, rules.Cell{X: n % l.stride, Y: n / l.stride})
	}
	return rules.Spell(cells)
}

// Piece returns the piece that a move places.
func (l *Layout) Piece(m Move) int { return l.Orientations[m.Orientation].Piece }

// Size returns the number of cells that a move covers.
func (l *Layout) Size(m Move) int { return len(l.Orientations[m.Orientation].Cells) }

// Ring returns how near a move comes to the centre of the board, in half edges.
func (l *Layout) Ring(m Move) int {
	nearest := math.MaxInt
	for _, offset := range l.Orientations[m.Orientation].Cells {
		nearest = min(nearest, int(l.rings[int(m.Origin)+offset]))
	}
	return nearest
}

// Span is greater than the number of any cell, and of any cell's neighbour.
func (l *Layout) Span() int { return 64 * l.words }
