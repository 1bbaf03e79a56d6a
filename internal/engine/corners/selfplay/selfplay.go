package selfplay

import (
	"math/rand/v2"
	"slices"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/corners/solver"
)

const (
	// lambda, as in TD(lambda), is the share of a position's value target that comes from the rest of the game.
	// The remainder comes from its own search. A higher share has less bias and more noise.
	lambda = 0.7
	// For variety, each colour's first variedMoves moves are drawn from the policy's target, and so is one later move
	// in variedOdds. The others are the best that the search found.
	variedMoves = 4
	variedOdds  = 12
	// An ending is solved if that typically takes no more nodes than this, which cost as much as a few moves' searches.
	// The solver gives up after solverPatience times as many.
	solverNodes    = 512
	solverPatience = 4
)

// Game is one game of self-play. Training folders store it by gob, so its fields must keep their names.
type Game struct {
	Moves []board.Move
	// Lessons has the training sample for the position before each move.
	Lessons []net.Sample
}

type player struct {
	evaluator   *net.Evaluator
	random      *rand.Rand
	simulations int
	fullShare   float64
	raiders     float64
}

// blend moves an outcome toward another by a share of their difference.
func blend(o, other *net.Outcome, share float32) {
	for i := range o.Points {
		o.Points[i] += share * (other.Points[i] - o.Points[i])
		o.Wins[i] += share * (other.Wins[i] - o.Wins[i])
	}
}

func (pl *player) play(p board.Position) Game {
	endings := solver.New(solverPatience * solverNodes)
	defer endings.Free()
	roles := pl.drawCast(p.Rules.Sides)
	var g Game
	// lambdas has, for each move, the share of its position's value target that comes from the rest of the game.
	var lambdas []float32
	for {
		pl.evaluator.Symmetry = pl.random.IntN(len(p.Layout.Windows))
		estimate, moves, logits := pl.evaluator.EvaluateMoves(&p)
		if pl.evaluator.Over {
			backUpResult(g.Lessons, lambdas, estimate)
			return g
		}
		p.Next = pl.evaluator.Next
		candidates := pl.sampleCandidates(moves, logits)
		mover := roles[p.Mover(p.Next)]
		var rush []candidate
		if mover.rushes && p.Hands[p.Next].Placed < rushMoves {
			// The search overwrites the moves and their logits.
			rush = pl.rushCandidates(p.Layout, moves, logits)
		}
		perfect, solved := pl.solve(endings, &p, len(moves))
		sample := pl.search(&p, estimate, candidates)

		var move board.Move
		var share float32
		switch {
		case solved:
			// The rest of a solved game is perfect, so its result is the position's exact value.
			move, share = perfect, 1
		case rush != nil:
			// The search may not have seen this move, so only the rest of the game tells what it was worth.
			pl.lookAhead(&p, rush)
			move, share = rush[0].move, 1
		case mover.raids:
			move, share = roles.raid(&p, candidates), raiderLambda
		default:
			move, share = pl.choose(&p, &sample)
		}
		g.Moves = append(g.Moves, move)
		g.Lessons = append(g.Lessons, sample)
		lambdas = append(lambdas, share)
		p.Play(move)
	}
}

// solve returns the best move of the position that was just evaluated, if its ending is short.
func (pl *player) solve(endings *solver.Solver, p *board.Position, ownMoves int) (board.Move, bool) {
	// The mover's own moves rule out most positions, without counting the others'.
	if solver.TypicalNodes(ownMoves) > solverNodes || !solver.CanSolve(p, pl.evaluator.Territory) {
		return board.Move{}, false
	}
	if solver.TypicalNodes(pl.evaluator.CountMoves(p)) > solverNodes {
		return board.Move{}, false
	}
	best, solved := endings.Solve(p, solver.Request{Count: 1, Nodes: solverPatience * solverNodes})
	if !solved {
		return board.Move{}, false
	}
	return best[0].Move, true
}

// search returns the training sample for a position, with the best move first.
func (pl *player) search(p *board.Position, estimate net.Outcome, candidates []candidate) net.Sample {
	if pl.simulations > maxCandidates && pl.random.Float64() < pl.fullShare {
		pl.sequentialHalving(p, estimate, candidates)
	} else {
		pl.lookAhead(p, candidates)
	}
	return sampleOf(candidates)
}

// choose returns the move to play, and the share of the position's value target that may come from what follows it.
func (pl *player) choose(p *board.Position, sample *net.Sample) (board.Move, float32) {
	choice := 0
	if p.Hands[p.Next].Placed < variedMoves || pl.random.IntN(variedOdds) == 0 {
		choice = pl.drawIndex(sample.Shares)
	}
	if choice > 0 {
		// What follows a move that was not the best says little about the position.
		return sample.Moves[choice], 0
	}
	return sample.Moves[0], lambda
}

// backUpResult blends each sample's value target with that of the next position, starting from the game's result.
func backUpResult(samples []net.Sample, lambdas []float32, result net.Outcome) {
	next := result
	for i := range slices.Backward(samples) {
		blend(&samples[i].Outcome, &next, lambdas[i])
		next = samples[i].Outcome
	}
}

// drawIndex draws an index at random, each with the probability of its share.
func (pl *player) drawIndex(shares []float32) int {
	left := pl.random.Float32()
	for i, share := range shares {
		left -= share
		if left < 0 {
			return i
		}
	}
	return 0
}
