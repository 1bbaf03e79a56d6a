package corners

import (
	"slices"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/rules"
	"github.com/cornerstone/cornerstone/internal/scene"
)

func (g *Grid) numbers(cells ...rules.Cell) []int {
	return rules.Numbers(cells, g.Width)
}

func (g *Grid) symbol(cell rules.Cell) byte {
	switch {
	case !g.contains(cell):
		return '.'
	case !g.triangles:
		return '#'
	}
	return "^v"[g.pointsDown(spotOf(cell))]
}

// Layout implements scene.Source.
func (p *Position) Layout() scene.Layout {
	r, set := p.state.Rules, p.state.set
	grid := r.Grid
	layout := scene.Layout{Grid: "squares", Width: grid.Width, Height: grid.Height, Rows: rules.Rows(grid.Width, grid.Height, grid.symbol)}
	// Shapes point up where x+y is even. On a hexagon with an odd edge, that is one column over.
	shift := 0
	if grid.triangles {
		layout.Grid, shift = "triangles", grid.Height/2%2
	}
	for i, spot := range r.starts {
		start := scene.Start{Cell: grid.numbers(spot.Cell())[0]}
		if !r.AnyStart {
			start.Colour = new(game.Colour(i))
		}
		layout.Starts = append(layout.Starts, start)
	}
	for _, shape := range set.shapes {
		piece := scene.Piece{Copies: set.copies}
		for _, cell := range shape {
			piece.Cells = append(piece.Cells, []int{cell.X + shift, cell.Y})
		}
		layout.Pieces = append(layout.Pieces, piece)
	}
	return layout
}

// Scene implements scene.Source.
func (p *Position) Scene() scene.Scene {
	s := &p.state
	var view scene.Scene
	for _, piece := range p.placed {
		cells := s.Rules.Grid.numbers(s.cellsOf(piece.move)...)
		view.Placed = append(view.Placed, scene.Placed{Colour: piece.colour, Piece: s.pieceOf(piece.move), Cells: cells})
	}
	for c := range game.Colour(s.Rules.Colours) {
		parts := []scene.Part{{Name: "cells_left", Points: -s.cellsLeft(c)}}
		allPlaced, singleLast := s.bonuses(c)
		if allPlaced > 0 {
			parts = append(parts, scene.Part{Name: "all_placed", Points: allPlaced})
		}
		if singleLast > 0 {
			parts = append(parts, scene.Part{Name: "single_last", Points: singleLast})
		}
		view.Colours = append(view.Colours, scene.Colour{Out: s.Out(c), Score: parts})
	}
	view.Scores = p.seatTotals(func(c game.Colour) int { return scene.Total(view.Colours[c].Score) })
	return view
}

// Prompt implements scene.Source.
func (p *Position) Prompt(c game.Colour) scene.Prompt {
	s := &p.state
	grid := s.Rules.Grid
	prompt := scene.Prompt{Otherwise: noCorner.Reason}
	if s.hands[c].piecesPlaced == 0 {
		prompt.Otherwise = missesStart.Reason
	}
	var free, anchors, reached, beside Bits
	s.frontier(c, &free, &anchors)
	prompt.Fits = s.fits(c, &reached)
	for spot := range grid.cells.spots() {
		if !free.has(spot) && s.colourAt(spot.Cell()) < 0 {
			beside.add(spot)
		}
		// A corner into which no piece in hand fits is not open.
		if !reached.has(spot) {
			anchors.remove(spot)
		}
	}
	prompt.Targets = grid.numbers(anchors.cells()...)
	prompt.Barred = map[string][]int{touchesSide.Reason: grid.numbers(beside.cells()...)}
	return prompt
}

// fits also marks the cells that the moves cover. It lies between a move and the opponent's seeing it, so its lists share their memory.
func (s *State) fits(c game.Colour, reached *Bits) scene.Fits {
	const usualMoves = 1024
	moves := s.appendMoves(make([]Move, 0, usualMoves), c)
	counts, used := make([]uint16, len(s.set.orientations)), 0
	for _, move := range moves {
		if counts[move.orientation]++; counts[move.orientation] == 1 {
			used++
		}
	}
	fits, fitOf := make(scene.Fits, 0, used), make([]uint16, len(counts))
	numbers := make([]int, len(moves)+used*maxPieceSize)
	take := func(count int) (list []int) {
		list, numbers = numbers[:0:count], numbers[count:]
		return list
	}
	number := func(spot Spot) int { return spot.Cell().Number(s.Rules.Grid.Width) }
	for _, move := range moves {
		o := &s.set.orientations[move.orientation]
		if fitOf[move.orientation] == 0 {
			fit := scene.Fit{Piece: int(o.piece), Cells: take(maxPieceSize), Firsts: take(int(counts[move.orientation]))}
			for _, offset := range o.offsets[:o.size] {
				fit.Cells = append(fit.Cells, number(move.origin+offset))
			}
			fits, fitOf[move.orientation] = append(fits, fit), uint16(len(fits)+1)
		}
		fit := &fits[fitOf[move.orientation]-1]
		fit.Firsts = append(fit.Firsts, number(move.origin+o.offsets[0]))
		for _, offset := range o.offsets[:o.size] {
			reached.add(move.origin + offset)
		}
	}
	for _, fit := range fits {
		slices.Sort(fit.Firsts)
	}
	return fits
}
