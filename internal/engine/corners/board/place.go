package board

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/cornerstone/cornerstone/internal/engine/vector"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

// maxSlots bounds the different offsets from a piece's first cell to its others.
const maxSlots = 36

// A slot has planes as seen from the origin of a piece that has a cell at the slot's offset.
type slot struct{ free, anchors, cover plane }

const slotSize = uint16(unsafe.Sizeof(slot{}))

// A plan says how to try every piece on every cell.
type plan struct {
	// origins are the cells of each kind. The first two slots, with no offset, are cut down to them.
	origins [2]plane
	shifts  [maxSlots]shift
	// cells has the slots of each orientation's cells, in bytes. A small piece repeats its first.
	cells [maxOrientations][8]uint16
	// firsts has each piece's first orientation, and then the number of them all.
	firsts                [MaxPieces + 1]uint8
	slots, bytes, largest int
}

// A shift is an offset as whole words, in bytes, and the bits that are left; rest is 64 less those.
type shift struct{ bytes, bits, rest uint64 }

func (l *Layout) newPlan(orientations []corners.Orientation) plan {
	p := plan{bytes: 8 * l.words, largest: slices.Max(l.Sizes)}
	for i := range l.words {
		p.origins[0][i], p.origins[1][i] = l.floored[i], l.roofed[i]&^l.floored[i]
	}
	offsets := []int{0, 0}
	for i, o := range l.Orientations {
		p.firsts[o.Piece+1] = uint8(i + 1)
		for j := range maxPieceSize {
			at := 0
			if j > 0 && j < len(o.Cells) {
				if !slices.Contains(offsets, o.Cells[j]) {
					offsets = append(offsets, o.Cells[j])
				}
				at = slices.Index(offsets, o.Cells[j])
			} else if orientations[i].PointsDown {
				at = 1
			}
			p.cells[i][j] = uint16(at) * slotSize
		}
	}
	for i, offset := range offsets {
		p.shifts[i] = shift{uint64(offset / 64 * 8), uint64(offset % 64), uint64(64 - offset%64)}
	}
	p.slots = len(offsets)
	return p
}

// Placer finds where pieces fit. It is scratch space for one goroutine, and for one Layout.
type Placer struct {
	slots [maxSlots]slot
	// origins has, for each orientation of the pieces last tried, the cells where it may lie.
	origins [maxOrientations]plane
}

// place tries the hand's pieces on the free cells, touching an anchor. It sets
// cover to the cells that some placement covers, and returns the pieces that have one.
func (w *Placer) place(l *Layout, cover, free, anchors *plane, hand uint32) (fits uint32) {
	p := &l.plan
	if vector.Enabled {
		return placeAVX2(w, p, cover, free, anchors, hand)
	}
	for i := range l.words {
		for s, by := range p.shifts[:p.slots] {
			at, slot := (i+int(by.bytes/8))&wordMask, &w.slots[s]
			slot.free[i] = free[at]>>by.bits | free[(at+1)&wordMask]<<by.rest
			slot.anchors[i] = anchors[at]>>by.bits | anchors[(at+1)&wordMask]<<by.rest
			slot.cover[i] = 0
		}
		w.slots[0].free[i] &= p.origins[0][i]
		w.slots[1].free[i] &= p.origins[1][i]
	}
	for left := hand; left != 0; left &= left - 1 {
		piece := bits.TrailingZeros32(left)
		for o := p.firsts[piece]; o < p.firsts[piece+1]; o++ {
			if w.placeOne(&w.origins[o], p.cells[o][:l.Sizes[piece]], l.words) {
				fits |= 1 << piece
			}
		}
	}
	for i := range l.words {
		cover[i] = 0
		for s, by := range p.shifts[:p.slots] {
			at, from := i-int(by.bytes/8), &w.slots[s].cover
			cover[i] |= from[at&wordMask]<<by.bits | from[(at-1)&wordMask]>>by.rest
		}
	}
	return fits
}

func (w *Placer) placeOne(origins *plane, cells []uint16, words int) (found bool) {
	for i := range origins[:words] {
		fit, touch := ^uint64(0), uint64(0)
		for _, at := range cells {
			slot := &w.slots[at/slotSize]
			fit, touch = fit&slot.free[i], touch|slot.anchors[i]
		}
		if origins[i] = fit & touch; origins[i] != 0 {
			found = true
			for _, at := range cells {
				w.slots[at/slotSize].cover[i] |= origins[i]
			}
		}
	}
	return found
}

// AppendMoves adds a colour's legal moves to the list, largest pieces first.
func (w *Placer) AppendMoves(moves []Move, p *Position, c int) []Move {
	var cover plane
	l := p.Layout
	for fits := w.place(l, &cover, &p.free[c], &p.anchors[c], p.Hands[c].Held); fits != 0; {
		piece := bits.Len32(fits) - 1
		fits &^= 1 << piece
		for o := l.plan.firsts[piece]; o < l.plan.firsts[piece+1]; o++ {
			for i, word := range w.origins[o][:l.words] {
				for ; word != 0; word &= word - 1 {
					moves = append(moves, Move{uint16(i<<6 + bits.TrailingZeros64(word)), o, uint8(c)})
				}
			}
		}
	}
	return moves
}
