package board

import "math/bits"

// Trim forgets the cells that a colour can never cover, so that positions with
// the same future become equal. It returns the most points that the colour could still gain.
func (w *Placer) Trim(p *Position, c int) int {
	l, hand, free, anchors := p.Layout, &p.Hands[c], &p.free[c], &p.anchors[c]
	reach := *anchors
	var beside, across plane
	for grew := reach != (plane{}); grew; {
		l.spreadSides(&beside, &reach, free)
		l.spreadCorners(&across, &beside, free)
		grew = false
		for i := range reach[:l.words] {
			grew = grew || reach[i] != beside[i]|across[i]
			reach[i] = beside[i] | across[i]
		}
	}
	var fits uint32
	if reach != (plane{}) {
		fits = w.place(l, free, &reach, &reach, hand.Held)
	}
	var live uint64
	for i := range anchors[:l.words] {
		anchors[i] &= free[i]
		live |= anchors[i]
	}
	if fits == 0 || live == 0 {
		*free, *anchors, hand.Held, hand.Spare = plane{}, plane{}, 0, 0
		return 0
	}
	// CellsLeft stays, so a colour that has lost a piece this way never gets the bonus.
	hand.Held, hand.Spare = fits, hand.Spare&fits
	cells := 0
	for ; fits != 0; fits &= fits - 1 {
		piece := bits.TrailingZeros32(fits)
		cells += l.Sizes[piece] << (hand.Spare >> piece & 1)
	}
	room := free.count()
	if cells == hand.CellsLeft && cells <= room {
		return p.MostToGain(c)
	}
	return min(cells, room)
}

// Retire takes a colour out of the game.
func (p *Position) Retire(c int) { p.anchors[c] = plane{} }

// Apart reports whether no cell is free for both the given side and another.
func (p *Position) Apart(side int) bool {
	for c := range p.Rules.Colours {
		for other := range p.Rules.Colours {
			if p.Side(c) != side || p.Side(other) == side {
				continue
			}
			for i, word := range p.free[c][:p.Layout.words] {
				if word&p.free[other][i] != 0 {
					return false
				}
			}
		}
	}
	return true
}

// Effect counts what a move does: the other sides' cells and anchors that it takes, and the anchors that it opens.
func (p *Position) Effect(m Move) (cells, anchors, opened int) {
	o, c := &p.Layout.Orientations[m.Orientation], int(m.Colour)
	from := uint(int(m.Origin) - p.Layout.lead)
	covered, corners := o.cellBits.shifted(from), o.cornerBits.shifted(from)
	for i := range covered {
		w := (from>>6 + uint(i)) & wordMask
		opened += bits.OnesCount64(corners[i] & p.free[c][w] &^ p.anchors[c][w])
		for other := range p.Rules.Colours {
			if p.Side(other) != p.Side(c) {
				cells += bits.OnesCount64(covered[i] & p.free[other][w])
				anchors += bits.OnesCount64(covered[i] & p.anchors[other][w])
			}
		}
	}
	return cells, anchors, opened
}

// Hash identifies what is left to play for, whatever the score.
func (p *Position) Hash() uint64 {
	hash := uint64(p.Next + 1)
	mix := func(word uint64) {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = (high ^ low) + 0x632be59bd9b4e019
	}
	for c := range p.Rules.Colours {
		hand := &p.Hands[c]
		if mix(uint64(hand.Held) | uint64(hand.Spare)<<32); hand.Held == 0 {
			continue
		}
		// What is left tells whether the bonus is in reach, and before the first move anchors behave differently.
		mix(uint64(hand.CellsLeft<<1 | min(hand.Placed, 1)))
		for i := range p.Layout.words {
			mix(p.free[c][i])
			mix(p.anchors[c][i])
		}
	}
	return hash
}
