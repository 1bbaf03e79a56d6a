package corners

import (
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
	// This lies between a move and the opponent's seeing it, so all the moves share one list of numbers.
	const usualMoves = 1024
	moves := s.appendMoves(make([]Move, 0, usualMoves), c)
	numbers := make([]int, 0, len(moves)*maxPieceSize)
	prompt.Fits = make(scene.Fits, len(moves))
	for i, move := range moves {
		o := &s.set.orientations[move.orientation]
		for _, offset := range o.offsets[:o.size] {
			reached.add(move.origin + offset)
			numbers = append(numbers, (move.origin + offset).Cell().Number(grid.Width))
		}
		prompt.Fits[i] = scene.Fit{Piece: int(o.piece), Cells: numbers[len(numbers)-int(o.size):]}
	}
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
