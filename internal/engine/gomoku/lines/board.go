package lines

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/cornerstone/cornerstone/internal/rules/gomoku"
)

const directions = len(gomoku.Directions)

// Board is a position under search. Stones must be lifted in the reverse of the order in which they were put.
type Board struct {
	// Patterns has the pattern of each line through each free point, and zeros for other points.
	Patterns [Points][directions]uint16
	// Changed gathers the points whose patterns have changed. Whoever reads it clears it.
	Changed Set
	Free    Set
	// Hash identifies the rules and the stones.
	Hash  uint64
	Rules gomoku.Rules

	stones gomoku.Board
	tables *tables
	reach  int
	spots  [Points]spot
	// where has the free points with each threat, and counts how many there are.
	where  [2][16]Set
	counts [2][16]int16

	played  []played
	changes []change
}

type spot struct {
	codes [directions]uint32
	standing
}

type standing struct {
	shapes  [2]uint16
	threats [2]Threat
}

type played struct {
	point   gomoku.Point
	changes int
	seen    [directions]uint16
}

// A change is what one line of one point was before a stone.
type change struct {
	code      uint32
	standing  standing
	point     gomoku.Point
	pattern   uint16
	direction uint8
}

var keys = func() (keys [2][Points]uint64) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2 * Points {
		keys[i%2][i/2] = random.Uint64()
	}
	return keys
}()

// New returns an empty board.
func New(rules gomoku.Rules) *Board {
	b := &Board{Rules: rules, stones: gomoku.NewBoard(rules.Size), tables: tablesOf[rules.Rule](), reach: gomoku.Reach}
	if rules.Rule == gomoku.Freestyle {
		b.reach--
	}
	// The first points lie off every board, so their keys are spare.
	b.Hash = keys[0][rules.Size] ^ keys[1][rules.Rule]
	for i, stone := range &b.stones {
		if p := gomoku.Point(i); stone == gomoku.Empty {
			b.Free.Add(p)
			b.enter(p)
			for d := range directions {
				b.see(p, d, b.walls(p, d))
			}
		}
	}
	return b
}

// From returns a board with a position's stones on it.
func From(p *gomoku.Position) *Board {
	b, stones := New(p.Rules()), p.Board()
	for _, point := range p.Stones() {
		b.Put(point, stones[point])
	}
	return b
}

// digit returns where, in a code, the point lies that is so many steps along the line.
func digit(steps int) uint {
	if steps > 0 {
		steps--
	}
	return uint(2 * (steps + sideDigits))
}

func (b *Board) walls(p gomoku.Point, d int) (code uint32) {
	for steps := -gomoku.Reach; steps <= gomoku.Reach; steps++ {
		if b.stones[p+gomoku.Point(steps)*gomoku.Directions[d]] == gomoku.Outside {
			code |= wall << digit(steps)
		}
	}
	return code
}

// enter and leave count a point among those with its threats, or no longer.
func (b *Board) enter(p gomoku.Point) { b.count(p, 1) }
func (b *Board) leave(p gomoku.Point) { b.count(p, -1) }

func (b *Board) count(p gomoku.Point, by int16) {
	for colour, threat := range b.spots[p&pointMask].threats {
		b.where[colour][threat&15].toggle(p)
		b.counts[colour][threat&15] += by
	}
}

func (b *Board) stand(p gomoku.Point, now standing) {
	s := &b.spots[p&pointMask]
	if now.threats == s.threats {
		s.shapes = now.shapes
		return
	}
	b.leave(p)
	s.standing = now
	b.enter(p)
}

func (b *Board) see(p gomoku.Point, d int, code uint32) {
	s, seen, at := &b.spots[p&pointMask], b.tables.sights[code%uint32(len(b.tables.sights))], 4*uint(d&3)
	s.codes[d&3], b.Patterns[p&pointMask][d&3] = code, seen.pattern
	black := s.shapes[0]&^(15<<at) | uint16(seen.shapes[0])<<at
	white := s.shapes[1]&^(15<<at) | uint16(seen.shapes[1])<<at
	b.stand(p, standing{[2]uint16{black, white}, [2]Threat{b.tables.threats[0][black], b.tables.threats[1][white]}})
}

// Put places a stone on a free point.
func (b *Board) Put(p gomoku.Point, colour gomoku.Stone) {
	b.played = append(b.played, played{p, len(b.changes), b.Patterns[p]})
	b.stones[p], b.Patterns[p] = colour, [directions]uint16{}
	b.Hash ^= keys[colour][p]
	b.leave(p)
	b.Free.toggle(p)
	b.Changed.Add(p)
	for d, step := range gomoku.Directions {
		for steps := -b.reach; steps <= b.reach; steps++ {
			q := p - gomoku.Point(steps)*step
			if !b.Free.Has(q) {
				continue
			}
			s := &b.spots[q&pointMask]
			b.changes = append(b.changes, change{s.codes[d], s.standing, q, b.Patterns[q&pointMask][d], uint8(d)})
			b.see(q, d, s.codes[d]|uint32(colour+1)<<(digit(steps)&31))
			b.Changed.Add(q)
		}
	}
}

// Lift takes the last stone off.
func (b *Board) Lift() {
	last := &b.played[len(b.played)-1]
	for i := range b.changes[last.changes:] {
		c := &b.changes[last.changes+i]
		b.spots[c.point&pointMask].codes[c.direction&3], b.Patterns[c.point&pointMask][c.direction&3] = c.code, c.pattern
		b.stand(c.point, c.standing)
		b.Changed.Add(c.point)
	}
	p := last.point
	b.Hash ^= keys[b.stones[p]][p]
	b.stones[p], b.Patterns[p] = gomoku.Empty, last.seen
	b.enter(p)
	b.Free.toggle(p)
	b.Changed.Add(p)
	b.played, b.changes = b.played[:len(b.played)-1], b.changes[:last.changes]
}

// Clone returns a board that another thread can search.
func (b *Board) Clone() *Board {
	other := *b
	other.played, other.changes = slices.Clone(b.played), slices.Clone(b.changes)
	return &other
}

// Stones counts the stones.
func (b *Board) Stones() int { return len(b.played) }

// Near returns the points around the stones, some of which may be taken or off the board.
func (b *Board) Near() (near Set) {
	for _, stone := range b.played {
		near.AddHalo(stone.point)
	}
	return near
}

// Threat returns what a colour's stone would make at a free point.
func (b *Board) Threat(p gomoku.Point, colour gomoku.Stone) Threat {
	return b.spots[p&pointMask].threats[colour&1]
}

// Shape returns what a colour's stone would make along one line through a free point.
func (b *Board) Shape(p gomoku.Point, colour gomoku.Stone, direction int) Shape {
	return Shape(b.spots[p&pointMask].shapes[colour&1] >> (4 * direction) & 15)
}

// Count counts the free points where a colour has a threat. In renju some may be forbidden.
func (b *Board) Count(colour gomoku.Stone, t Threat) int { return int(b.counts[colour&1][t&15]) }

// Gather adds the points where a colour has a threat from least to most.
func (b *Board) Gather(to *Set, colour gomoku.Stone, least, most Threat) {
	for t := least; t <= most; t++ {
		if b.Count(colour, t) > 0 {
			to.Join(&b.where[colour&1][t&15])
		}
	}
}

// Find returns a point where a colour has a threat and may play.
func (b *Board) Find(colour gomoku.Stone, t Threat) (gomoku.Point, bool) {
	if b.Count(colour, t) == 0 {
		return 0, false
	}
	for i, word := range &b.where[colour&1][t&15] {
		for ; word != 0; word &= word - 1 {
			if p := gomoku.Point(i<<6 + bits.TrailingZeros64(word)); b.Allows(p, colour) {
				return p, true
			}
		}
	}
	return 0, false
}

// Allows reports whether a colour may play on a free point.
func (b *Board) Allows(p gomoku.Point, colour gomoku.Stone) bool {
	return colour != gomoku.Black || b.Rules.Rule != gomoku.Renju || b.allowsBlack(p)
}

func (b *Board) allowsBlack(p gomoku.Point) bool {
	switch b.Threat(p, gomoku.Black) {
	case forbidden:
		return false
	case MakesTwoThrees, MakesFourThree, Unstoppable:
		// Only the rules' own judge can tell a real three from a false one.
		return b.stones.Ban(p) == gomoku.Allowed
	}
	return true
}

// Defences returns the points where the defender's stone leaves the other colour with no unstoppable move, or false if it has none now.
func (b *Board) Defences(defender gomoku.Stone) (defences Set, threatened bool) {
	attacker := 1 - defender
	if b.Count(attacker, Unstoppable) == 0 {
		return defences, false
	}
	var list [8]gomoku.Point
	for _, p := range b.where[attacker][Unstoppable].Append(list[:0]) {
		if !b.Allows(p, attacker) {
			continue
		}
		spoilers := b.spoilers(p, attacker)
		if threatened {
			spoilers.Keep(&defences)
		}
		defences, threatened = spoilers, true
	}
	return defences, threatened
}

func (b *Board) spoilers(p gomoku.Point, attacker gomoku.Stone) (points Set) {
	points.Add(p)
	s := &b.spots[p]
	for d, step := range gomoku.Directions {
		if b.Shape(p, attacker, d) < Four {
			continue
		}
		for steps := -nearDigits; steps <= nearDigits; steps++ {
			if q := p + gomoku.Point(steps)*step; steps != 0 && b.Free.Has(q) {
				left := b.tables.sights[s.codes[d]|uint32(2-attacker)<<digit(steps)].shapes[attacker]
				if b.tables.threats[attacker][s.shapes[attacker]&^(15<<(4*d))|uint16(left)<<(4*d)] != Unstoppable {
					points.Add(q)
				}
			}
		}
	}
	return points
}
