package board

import "slices"

// Mirrored reports whether two colours stand exactly alike, on opposite sides of the centre.
func (p *Position) Mirrored() bool {
	if p.Rules.Colours != 2 || p.Hands[0] != p.Hands[1] {
		return false
	}
	for cell := range p.Layout.mirror + 1 {
		if opposite := p.Layout.mirror - cell; p.free[0].has(cell) != p.free[1].has(opposite) || p.anchors[0].has(cell) != p.anchors[1].has(opposite) {
			return false
		}
	}
	return true
}

// Crosses reports whether a move covers two cells on opposite sides of the centre.
func (l *Layout) Crosses(m Move) bool {
	cells, sum := l.Orientations[m.Orientation].Cells, l.mirror-2*int(m.Origin)
	return sum >= 0 && sum <= 2*cells[len(cells)-1] && slices.ContainsFunc(cells, func(offset int) bool { return slices.Contains(cells, sum-offset) })
}

// Mirror returns the other colour's move on the opposite side of the centre.
func (l *Layout) Mirror(m Move) Move {
	cells := l.Orientations[m.Orientation].Cells
	last := cells[len(cells)-1]
	turned := make([]int, len(cells))
	for i, offset := range cells {
		turned[len(cells)-1-i] = last - offset
	}
	o := slices.IndexFunc(l.Orientations, func(o Orientation) bool { return slices.Equal(o.Cells, turned) })
	return Move{uint16(l.mirror - int(m.Origin) - last), uint8(o), 1 - m.Colour}
}
