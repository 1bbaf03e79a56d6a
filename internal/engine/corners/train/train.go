// Package train teaches a corner-game network by self-play: each round plays
// some games with the network, and then fits it to what the searches found.
package train

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/corners/tree"
)

const (
	batch = 256
	// Each position is studied this many times, on average, while it is among the last rounds' games.
	studies    = 6
	keptRounds = 40
)

// Plan says what to train. The same plan gives the same weights, on any number of threads and however often it is resumed.
type Plan struct {
	Variant             string
	Rounds, Simulations int
	// Moves is about how many moves a round plays, whatever the length of the variant's games.
	Moves int
	// Rate is the highest learning rate. It falls to a thirtieth by the last round.
	Rate float64
	Seed uint64
	// From has the weights to start from, if any.
	From []byte
}

// Report is one round's progress.
type Report struct {
	Round, Games int
	// Loss is measured on the round's new games, before they are studied.
	Loss net.Loss
}

// Trainer runs a plan.
type Trainer struct {
	Plan
	Start   board.Position
	Threads int
	// Folder gets the weights and a checkpoint after each round.
	Folder   string
	Progress func(Report)

	model     *net.Model
	optimiser adam
	// round counts the rounds that are done, and recent has the games of the last of them.
	round  int
	recent [][]playedGame
}

// Run trains to the end of the plan, from the folder's checkpoint if it has one.
func (t *Trainer) Run(ctx context.Context) error {
	if err := t.resume(); err != nil {
		return err
	}
	for t.round < t.Rounds {
		games := t.play(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		t.recent = append(t.recent, games)
		t.recent = t.recent[len(t.recent)-kept(t.round+1):]
		loss := t.study()
		t.round++
		if err := t.save(); err != nil {
			return err
		}
		t.Progress(Report{t.round, len(games), loss})
	}
	return t.saveWeights()
}

// kept returns how many rounds' games are studied in a round. Early games are soon outgrown, so it starts small.
func kept(round int) int { return min(round, keptRounds, 2+round/2) }

func (t *Trainer) play(ctx context.Context) []playedGame {
	// A colour places about three quarters of its pieces.
	games := make([]playedGame, 1+t.Moves/(t.Start.Rules.Colours*len(t.Start.Layout.Sizes)*3/4))
	var threads sync.WaitGroup
	for thread := range t.Threads {
		threads.Go(func() {
			judge := net.NewJudge(t.model, t.Start.Layout)
			pl := player{judge: judge, tree: tree.New(judge), simulations: t.Simulations}
			for i := thread; i < len(games) && ctx.Err() == nil; i += t.Threads {
				pl.random = rand.New(rand.NewPCG(t.Seed, uint64(t.round)<<32+uint64(i)+1))
				games[i] = pl.play(t.Start)
			}
		})
	}
	threads.Wait()
	return games
}

func (t *Trainer) study() net.Loss {
	random := rand.New(rand.NewPCG(t.Seed, uint64(t.round)<<32))
	learner := &net.Learner{Judge: net.NewJudge(t.model, t.Start.Layout)}
	studyOne := func(games []playedGame, loss *net.Loss) {
		g, p := &games[random.IntN(len(games))], t.Start
		turn := random.IntN(len(g.Moves))
		for _, move := range g.Moves[:turn] {
			p.Play(move)
		}
		learner.Turned = random.IntN(len(p.Layout.Windows))
		learner.Study(&p, &g.Lessons[turn], loss)
	}

	measured := float64(t.Moves/8 + 1)
	var fresh, seen net.Loss
	for range int(measured) {
		studyOne(t.recent[len(t.recent)-1], &fresh)
	}
	learner.Slopes = net.Weights{}

	rate := t.Rate * (1 + 29*(1+math.Cos(math.Pi*float64(t.round)/float64(t.Rounds)))/2) / 30
	// The first rounds have few games, and hard study would only learn them by heart.
	rate *= min(1, float64(t.round+1)/5)
	for range 1 + studies*t.Moves/batch {
		for range batch {
			studyOne(t.recent[random.IntN(len(t.recent))], &seen)
		}
		t.optimiser.step(t.model, &learner.Slopes, batch, rate)
	}
	return net.Loss{Margin: fresh.Margin / measured, Wins: fresh.Wins / measured, Policy: fresh.Policy / measured}
}
