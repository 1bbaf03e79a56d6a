// Package selfplay makes the training data for a corner-game network, by having it play against itself.
//
// Each move is found by a Gumbel search (Danihelka, Guez, Schrittwieser and Silver, "Policy Improvement by Planning
// with Gumbel", 2022). It samples some moves from the policy by the Gumbel-top-k trick, and divides the simulations
// among them by sequential halving (Karnin, Koren and Somekh, "Almost Optimal Exploration in Multi-Armed Bandits",
// 2013). Unlike the paper, it ranks the sampled moves, and sets the policy's target, by their values alone.
//
// Only a share of the moves need get a full search, and the rest look one move ahead. That is the playout cap of Wu,
// "Accelerating Self-Play Learning in Go", 2019. Short endings are solved.
package selfplay

import (
	"cmp"
	"math/bits"
	"math/rand/v2"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/network"
	"github.com/cornerstone/cornerstone/internal/engine/training"
)

// Task implements training.Task for one variant.
type Task struct {
	*net.Model
	Start board.Position
	// FullShare is the share of moves that get a full search. Zero means all.
	FullShare float64
	// Raiders is the chance that a side plays a game as a raider. One side never does.
	Raiders float64
}

// GameLength assumes that a colour places about three quarters of its pieces.
func (t Task) GameLength() int {
	hand := t.Start.Hands[0]
	pieces := bits.OnesCount32(hand.Held) + bits.OnesCount32(hand.Spare)
	return t.Start.Rules.Colours * pieces * 3 / 4
}

// NewPlayer implements training.Task.
func (t Task) NewPlayer(simulations int) func(*rand.Rand) Game {
	pl := &player{
		evaluator:   net.NewEvaluator(t.Model, t.Start.Layout),
		simulations: simulations,
		fullShare:   cmp.Or(t.FullShare, 1),
		raiders:     t.Raiders,
	}
	return func(random *rand.Rand) Game {
		pl.random = random
		return pl.play(t.Start)
	}
}

// NewLearner implements training.Task.
func (t Task) NewLearner() training.Learner[Game] {
	return gameLearner{learner: net.NewLearner(t.Model, t.Start.Layout), start: &t.Start}
}

// A gameLearner trains on a random position of a game, in a random symmetry.
type gameLearner struct {
	learner *net.Learner
	start   *board.Position
}

func (l gameLearner) Train(g *Game, random *rand.Rand, loss *network.Loss) {
	turn := random.IntN(len(g.Moves))
	p := *l.start
	for _, move := range g.Moves[:turn] {
		p.Play(move)
	}
	l.learner.Symmetry = random.IntN(len(p.Layout.Windows))
	l.learner.Train(&p, &g.Lessons[turn], loss)
}

func (l gameLearner) Gradients() []float32 {
	return l.learner.Gradients.Flat()
}
