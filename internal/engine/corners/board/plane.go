// Package board lays a corner game out for speed. A set of cells is one long
// string of bits, so that a piece is tried on every cell at once by shift and AND.
package board

import "math/bits"

// MaxCells bounds the index of a cell. Duo fills one 256-bit vector, Classic two and Trigon three.
const MaxCells = 3 * vectorBits

const (
	vectorBits  = 256
	vectorWords = vectorBits / 64
	// The spare words stay zero, so that a shift may read past the end of a
	// plane, or before the start of the one that follows it in memory.
	planeWords = MaxCells/64 + vectorWords
	wordMask   = planeWords - 1
)

// plane is a set of cells.
type plane [planeWords]uint64

func (p *plane) add(cell int)      { p[cell>>6] |= 1 << (cell & 63) }
func (p *plane) has(cell int) bool { return p[cell>>6]>>(cell&63)&1 != 0 }

func (p *plane) count() (n int) {
	for _, word := range p {
		n += bits.OnesCount64(word)
	}
	return n
}

// up shifts a word towards higher cells by 1 to 63, filling in from the word below.
func up(word, below uint64, by uint) uint64 { return word<<(by&63) | below>>(-by&63) }

// down shifts a word towards lower cells by 1 to 63, filling in from the word above.
func down(word, above uint64, by uint) uint64 { return word>>(by&63) | above<<(-by&63) }

// spreadSides sets out to the cells of within that are in the set or share an edge with it.
func (l *Layout) spreadSides(out, set, within *plane) {
	row := uint(l.stride)
	for i := range l.words {
		below, word, above := set[(i-1)&wordMask], set[i&wordMask], set[(i+1)&wordMask]
		near := word | up(word, below, 1) | down(word, above, 1) |
			up(word, below, row)&l.floored[i&wordMask] | down(word, above, row)&l.roofed[i&wordMask]
		out[i&wordMask] = near & within[i&wordMask]
	}
}

// spreadCorners sets out to the cells of within that meet a cell of the set at a corner only.
func (l *Layout) spreadCorners(out, set, within *plane) {
	row := uint(l.stride)
	for i := range l.words {
		below, word, above := set[(i-1)&wordMask], set[i&wordMask], set[(i+1)&wordMask]
		near := up(word, below, row-1) | up(word, below, row+1) | down(word, above, row-1) | down(word, above, row+1)
		if l.triangles {
			near |= up(word, below, 2) | down(word, above, 2) |
				(up(word, below, row-2)|up(word, below, row+2)|down(word, above, row))&l.floored[i&wordMask] |
				(down(word, above, row-2)|down(word, above, row+2)|up(word, below, row))&l.roofed[i&wordMask]
		}
		out[i&wordMask] = near & within[i&wordMask]
	}
}
