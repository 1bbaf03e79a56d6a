package corners

import (
	"cmp"
	"slices"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/rules"
)

// Position is a corner game as a game.Position.
type Position struct {
	state  State
	placed []placement
}

type placement struct {
	colour game.Colour
	move   Move
}

// Start returns the empty board.
func (r Rules) Start() *Position { return &Position{state: newState(&r)} }

// Turn implements game.Position.
func (p *Position) Turn() (game.Turn, bool) {
	s := &p.state
	if s.Over() {
		return game.Turn{}, false
	}
	if s.Rules.Teams {
		return game.Turn{Seat: game.Seat(s.Next), Colour: s.Next}, true
	}
	return game.Turn{Seat: game.Seat(s.mover(s.Next)), Colour: s.Next}, true
}

// Seats implements game.Position.
func (p *Position) Seats() [][]game.Colour {
	return rules.Deal(p.state.Rules.Colours, p.state.Rules.seatCount())
}

// Legal implements game.Position.
func (p *Position) Legal(c game.Colour) []game.Move {
	if !p.state.hasColour(c) {
		return nil
	}
	moves := p.state.appendMoves(nil, c)
	spelled := make([]game.Move, len(moves))
	for i, move := range moves {
		spelled[i] = p.state.Spell(move)
	}
	return spelled
}

// Play implements game.Position.
func (p *Position) Play(c game.Colour, text game.Move) (game.Position, game.Move, error) {
	if p.state.Over() {
		return nil, "", rules.GameOver.Of(text)
	}
	move, err := p.state.parsePlaceable(c, text)
	if err == nil {
		err = p.state.checkContact(c, move, text)
	}
	if err != nil {
		return nil, "", err
	}
	next := &Position{state: p.state, placed: slices.Concat(p.placed, []placement{{c, move}})}
	next.state.Play(c, move)
	return next, p.state.Spell(move), nil
}

// Edit implements game.Position.
func (p *Position) Edit(setup game.Setup) (game.Position, error) {
	next := &Position{state: newState(p.state.Rules), placed: slices.Clone(p.placed)}
	s := &next.state
	for _, text := range setup.Remove {
		move, err := s.parse(text)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(next.placed, func(piece placement) bool { return piece.move == move })
		if i < 0 {
			return nil, rules.NotOnBoard.Of(text)
		}
		next.placed = slices.Delete(next.placed, i, i+1)
	}
	for _, piece := range next.placed {
		s.Place(piece.colour, piece.move)
	}
	for _, play := range setup.Add {
		move, err := s.parsePlaceable(play.Colour, play.Move)
		if err != nil {
			return nil, err
		}
		s.Place(play.Colour, move)
		next.placed = append(next.placed, placement{play.Colour, move})
	}
	counts := make([]int, s.Rules.Colours)
	for c := range counts {
		counts[c] = int(s.hands[c].piecesPlaced)
	}
	first, err := rules.NextAfterSetup(setup, counts, p.state.Next)
	if err != nil {
		return nil, err
	}
	s.giveTurn(first)
	return next, nil
}

// CheckHistory refuses a position whose pieces could not have been played in any order, and names one that is at fault.
func (p *Position) CheckHistory() error {
	s, waiting := newState(p.state.Rules), slices.Clone(p.placed)
	for {
		var refusal error
		count := len(waiting)
		waiting = slices.DeleteFunc(waiting, func(piece placement) bool {
			err := s.checkContact(piece.colour, piece.move, s.Spell(piece.move))
			if refusal = cmp.Or(refusal, err); err == nil {
				s.Place(piece.colour, piece.move)
			}
			return err == nil
		})
		if len(waiting) == count {
			return refusal
		}
	}
}

// seatTotals adds up a figure over each side's colours. Partners get the same total.
func (p *Position) seatTotals(of func(game.Colour) int) []int {
	r := p.state.Rules
	totals := make([]int, r.seatCount())
	for seat := range totals {
		for c := range game.Colour(r.Colours) {
			if side, scores := r.Side(c); scores && side == seat%r.Sides {
				totals[seat] += of(c)
			}
		}
	}
	return totals
}

// Result implements game.Position.
func (p *Position) Result() game.Result {
	s := &p.state
	totals := p.seatTotals(s.Points)
	listed := totals[:s.Rules.Sides]
	// GTP also lists a colour that counts for nobody.
	if last := game.Colour(s.Rules.Colours - 1); s.Rules.Colours%s.Rules.Sides != 0 {
		listed = append(slices.Clone(listed), s.Points(last))
	}
	return game.Result{Places: rules.Places(totals), Score: rules.SpellScore(listed)}
}

// String implements game.Position.
func (p *Position) String() string {
	s := &p.state
	symbols := "1234"
	if s.Rules.Colours == 2 {
		symbols = "XO"
	}
	return rules.Diagram(s.Rules.Grid.Width, s.Rules.Grid.Height, func(cell rules.Cell) string {
		spot := spotOf(cell)
		switch c := s.colourAt(cell); {
		case c >= 0:
			return symbols[c : c+1]
		case !s.Rules.Grid.cells.has(spot):
			return ""
		case slices.Contains(s.Rules.starts, spot):
			return "+"
		}
		return "."
	})
}
