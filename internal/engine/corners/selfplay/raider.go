package selfplay

import (
	"cmp"
	"slices"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
)

const (
	// A raider that rushes plays this many of each colour's first moves toward the centre.
	rushMoves = 4
	// While it rushes, a move loses this much of its logit for each ring between it and the centre.
	ringLogit = 3
	// A raider chooses among only this many moves, so that its play stays sound.
	raiderCandidates = 4
	// raiderLambda replaces lambda at a raider's move. The search did not foresee the raid, so more of the value target
	// must come from what followed it.
	raiderLambda = 0.85
)

// A role is how a side plays throughout a game.
//
// Three or four copies of one network learn habits that pay only among themselves. Raiders break those habits: they
// spare each other, and give up points to hurt the other sides.
type role struct {
	raids  bool
	rushes bool
}

// A cast has the role of each side.
type cast [board.MaxColours]role

// drawCast makes each side but one a raider by chance. Half of the raiders rush.
func (pl *player) drawCast(sides int) (c cast) {
	if pl.raiders == 0 {
		return c
	}
	victim := pl.random.IntN(sides)
	for side := range sides {
		if side != victim && pl.random.Float64() < pl.raiders {
			c[side] = role{raids: true, rushes: pl.random.IntN(2) == 0}
		}
	}
	return c
}

// rushCandidates samples a few moves from the policy, with a strong bias toward the centre.
func (pl *player) rushCandidates(l *board.Layout, moves []board.Move, logits []float32) []candidate {
	biased := slices.Clone(logits)
	for i, move := range moves {
		biased[i] -= ringLogit * float32(l.Ring(move))
	}
	return shortlist(pl.sampleCandidates(moves, biased))
}

// raid returns the move that gives the mover the greatest lead over the sides that do not raid.
// The candidates must be sorted, the best first.
func (c *cast) raid(p *board.Position, candidates []candidate) board.Move {
	best := slices.MaxFunc(shortlist(candidates), func(a, b candidate) int {
		return cmp.Compare(c.leadOverVictims(p, &a), c.leadOverVictims(p, &b))
	})
	return best.move
}

func (c *cast) leadOverVictims(p *board.Position, choice *candidate) float32 {
	totals := choice.outcome.Totals(p)
	var victims, theirPoints float32
	for side, total := range totals[:p.Rules.Sides] {
		if !c[side].raids {
			victims++
			theirPoints += total
		}
	}
	return totals[p.Mover(p.Next)] - theirPoints/victims
}

func shortlist(candidates []candidate) []candidate {
	return candidates[:min(len(candidates), raiderCandidates)]
}
