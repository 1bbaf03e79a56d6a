package board

import (
	"encoding/binary"
	"math/bits"

	"github.com/cornerstone/cornerstone/internal/engine/vector"
)

// A colour's grip on a cell is the number of these planes that have the cell. Each lies within the one before.
const (
	allowed  = iota // it may be covered
	later           // a second move can cover it
	gate            // a second move can start from it
	now             // a move can cover it
	twoSteps        // and it is within two steps of an anchor
	oneStep         // within one
	anchor          // it is an anchor
	gripPlanes
)

type grips [gripPlanes]plane

// Survey maps the territory of a position. It serves one goroutine, and one Layout.
type Survey struct {
	Placer
	// digits has a plane for each bit of the codes.
	digits [8]plane
	// Scratch planes are kept here because only the words in use then need clearing.
	joined                [MaxColours]grips
	safeFree, safeAnchors plane

	Views [MaxColours]View
	// Next is the first colour that has a move, unless the game is Over.
	Next int
	Over bool
}

// View is the board as one colour sees it.
type View struct {
	grips grips
	// safe has the cells of those moves that no rival can spoil with one move of its own.
	safe plane
	// A cell's code has three bits each for this colour's grip and its rivals' best, one for safe, and one for a third party.
	Codes Codes
	// Cells lists those within two moves: squares or upright triangles, then triangles on their tips.
	Cells [2][]uint16
	// The pieces that fit now, fit safely, and could fit after one more move.
	Fits, FitsSafely, FitsLater uint32
	rivals                      *grips
}

// NewSurvey returns an empty survey.
func NewSurvey(l *Layout) *Survey {
	s := &Survey{}
	for c := range s.Views {
		copy(s.Views[c].Codes[ringsAt:], l.rings[:])
	}
	return s
}

// Room counts the cells that the colour's moves can cover.
func (v *View) Room() int { return v.grips[now].count() }

// Take surveys a position.
func (s *Survey) Take(p *Position) {
	colours := p.Rules.Colours
	s.Over = true
	for turns := colours - 1; turns >= 0; turns-- {
		if c := p.After(p.Next, turns); s.measure(p, c) {
			s.Next, s.Over = c, false
		}
	}
	for c := range colours {
		s.joinRivals(p, c)
		s.findSafe(p, c)
	}
	for c := range colours {
		s.encode(p, c)
	}
}

// measure finds a colour's grips, and reports whether it has a move.
func (s *Survey) measure(p *Position, c int) bool {
	l, v, free, held := p.Layout, &s.Views[c], &p.free[c], p.Hands[c].Held
	g := &v.grips
	if v.Fits = s.place(l, &g[now], free, &p.anchors[c], held); v.Fits == 0 {
		*g, v.FitsLater = grips{}, 0
		return false
	}
	l.spreadCorners(&g[gate], &g[now], free)
	v.FitsLater = s.place(l, &g[later], free, &g[gate], held)
	for i := range g[now][:l.words] {
		g[allowed][i] = free[i]
		g[later][i] |= g[now][i]
		g[gate][i] = g[gate][i]&g[later][i] | g[now][i]
		g[anchor][i] = p.anchors[c][i] & g[now][i]
	}
	l.spreadSides(&g[oneStep], &g[anchor], &g[now])
	l.spreadSides(&g[twoSteps], &g[oneStep], &g[now])
	return true
}

func (s *Survey) joinRivals(p *Position, c int) {
	v, colours := &s.Views[c], p.Rules.Colours
	if colours == 2 {
		v.rivals = &s.Views[1-c].grips
		return
	}
	side := p.Side(c)
	if v.rivals = &s.joined[side]; side != c {
		return
	}
	following, previous := &s.Views[p.After(c, 1)].grips, &s.Views[p.After(c, colours-1)].grips
	opposite := following
	if p.Rules.Sides > 2 {
		opposite = &s.Views[p.After(c, 2)].grips
	}
	for grip := range v.rivals {
		a, b, c, out := &following[grip], &opposite[grip], &previous[grip], &v.rivals[grip]
		for i := range out[:p.Layout.words] {
			out[i] = a[i] | b[i] | c[i]
		}
	}
}

func (s *Survey) findSafe(p *Position, c int) {
	v := &s.Views[c]
	var anyAnchor uint64
	for i := range v.safe[:p.Layout.words] {
		s.safeFree[i] = v.grips[now][i] &^ v.rivals[now][i]
		s.safeAnchors[i] = v.grips[anchor][i] & s.safeFree[i]
		anyAnchor |= s.safeAnchors[i]
		v.safe[i] = 0
	}
	if v.FitsSafely = 0; anyAnchor != 0 {
		v.FitsSafely = s.place(p.Layout, &v.safe, &s.safeFree, &s.safeAnchors, v.Fits)
	}
}

// digits writes the grips on one word of cells as numbers of three bits.
func (g *grips) digits(i int) (ones, twos, fours uint64) {
	i &= wordMask
	return g[0][i] ^ g[1][i] ^ g[2][i] ^ g[3][i] ^ g[4][i] ^ g[5][i] ^ g[6][i], g[1][i] ^ g[3][i] ^ g[5][i], g[3][i]
}

func (s *Survey) encode(p *Position, c int) {
	l, v, d := p.Layout, &s.Views[c], &s.digits
	v.Cells[0], v.Cells[1] = v.Cells[0][:0], v.Cells[1][:0]
	if v.Fits == 0 {
		return
	}
	// The third party is the partner, if there is one. With two colours its bit marks the rival's safe cells.
	third := &s.Views[p.After(c, 1)].safe
	if p.Rules.Colours > 2 {
		third = &s.Views[p.After(c, 2)].grips[now]
	}
	for i := range third[:l.words] {
		d[0][i], d[1][i], d[2][i] = v.grips.digits(i)
		d[3][i], d[4][i], d[5][i] = v.rivals.digits(i)
		d[6][i], d[7][i] = v.safe[i], third[i]
	}
	interleave(v.Codes[codeMargin:][:64*l.words], d)
	for kind := range v.Cells {
		cells := v.Cells[kind]
		for i, word := range v.grips[later][:l.words] {
			for word &= l.plan.origins[kind][i]; word != 0; word &= word - 1 {
				cells = append(cells, uint16(i<<6+bits.TrailingZeros64(word)))
			}
		}
		v.Cells[kind] = cells
	}
}

// interleave gives each cell a byte with one bit from each plane.
func interleave(codes []uint8, digits *[8]plane) {
	if vector.Enabled {
		interleaveAVX2(codes, digits)
		return
	}
	for at := 0; at < len(codes); at += 8 {
		var eight uint64
		for digit := range digits {
			// Copy the byte to all eight, keep one bit in each, and carry that bit to the top of its byte.
			spread := digits[digit][at>>6] >> (at & 63) & 0xff * 0x0101010101010101 & 0x8040201008040201
			eight |= (spread + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080 >> (7 - digit)
		}
		binary.LittleEndian.PutUint64(codes[at:], eight)
	}
}
