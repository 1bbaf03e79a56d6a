// Package training trains a network by self-play. Each round plays some games with the network, adds them to a
// replay buffer, and then fits the network to what the searches found in the buffer's games.
package training

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"github.com/cornerstone/cornerstone/internal/engine/network"
)

const (
	// These stand for a plan's Batch, Reuse and Window where it leaves them zero.
	defaultBatch  = 256
	defaultReuse  = 6
	defaultWindow = 40
	// The reported loss is measured on one position for every lossSampleRatio moves of a round.
	lossSampleRatio = 8
	// The learning rate falls to one part in finalRateDivisor by the last round.
	finalRateDivisor = 30
	// The learning rate rises over the first rounds, whose few games would otherwise be learned by heart.
	warmUpRounds = 5
)

// Task is a network, and how it learns from games of type G.
type Task[G any] interface {
	// Flat returns the weights. Refresh must be called after any change to them.
	Flat() []float32
	Refresh()
	// Shapes gives the shape of each tensor in Flat, in order.
	Shapes() [][]int
	// Encode returns the network as a weights file.
	Encode() []byte
	// GameLength is about how many moves a game has.
	GameLength() int
	// NewPlayer returns a function that plays a game, for one goroutine.
	NewPlayer(simulations int) func(*rand.Rand) G
	// NewLearner returns a learner for one goroutine.
	NewLearner() Learner[G]
}

// Learner finds the gradients of a network's loss. What it finds for a position must not depend on those before.
type Learner[G any] interface {
	// Train adds the gradients and loss of a position drawn from a game.
	Train(*G, *rand.Rand, *network.Loss)
	// Gradients returns their sums, in the order of the weights. The caller clears them.
	Gradients() []float32
}

// Plan says what to train. The same plan gives the same weights, on any number of threads and however often it is
// resumed. Checkpoints store it by gob, so its fields must keep their names.
type Plan struct {
	Variant             string
	Rounds, Simulations int
	// Moves is about how many moves a round plays, whatever the length of the variant's games.
	Moves int
	// Rate is the highest learning rate. It falls to a thirtieth by the last round.
	Rate float64
	Seed uint64
	// From is the file of weights that the run started from, if any.
	From []byte
	// Width and Depth give the network's size, in its engine's own terms. Zero keeps the size of From.
	Width, Depth int
	// Extended gives a corner network the extended design. One that has it keeps it.
	Extended bool
	// SOAP chooses that optimiser in place of AdamW.
	SOAP bool
	// Batch is the number of positions in one step of the optimiser.
	Batch int
	// Reuse is how many times a position is trained on, on average, while it is in the replay buffer.
	// More gets more out of each game, at the risk of overfitting.
	Reuse int
	// Window is the most rounds in the replay buffer. Older games were played by a weaker network.
	Window int
	// FullShare is the share of moves that get all the Simulations, in an engine that has a quick search for the rest.
	// Zero means all moves.
	FullShare float64
	// Raiders is the chance that a side of a corner game plays to hurt the others, more than to win.
	Raiders float64
	// Stored lists folders of other runs. If there are any, this run learns from their games and plays none.
	Stored []string
}

// Report is one round's progress.
type Report struct {
	Round, Games int
	// Loss is measured on games that the network has not been trained on.
	Loss network.Loss
}

// Trainer is a plan, and where to carry it out.
type Trainer struct {
	Plan
	Threads int
	// Folder gets the weights and a checkpoint after each round.
	Folder string
	// KeepGames leaves games in the folder after they have left the replay buffer, for a later run to learn from.
	KeepGames bool
	Progress  func(Report)
}

// A run is the state of training on games of type G.
type run[G any] struct {
	*Trainer
	task      Task[G]
	optimiser adam
	// soap is nil unless the plan chooses it. It keeps its averages in the optimiser.
	soap    *soap
	batches *batcher[G]
	// round counts the rounds that are done.
	round int
	// replay is the replay buffer. It has the games of each recent round, the newest last.
	replay [][]G
	// A run on stored games is trained on the first of these, and has its loss measured on the second.
	stored, heldOut []G
}

// Run trains to the end of the plan. It starts from the folder's checkpoint, if there is one.
func Run[G any](ctx context.Context, trainer *Trainer, task Task[G]) error {
	r := &run[G]{Trainer: trainer, task: task, batches: newBatcher(task, trainer.Threads)}
	if err := r.loadStored(); err != nil {
		return err
	}
	if err := r.resume(); err != nil {
		return err
	}
	runRound := r.learnFromNewGames
	if !r.plays() {
		runRound = r.learnFromStoredGames
	}
	for r.round < r.Rounds {
		report := runRound(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		r.round++
		if err := r.save(); err != nil {
			return err
		}
		report.Round = r.round
		r.Progress(report)
	}
	return r.saveWeights()
}

func (r *run[G]) plays() bool {
	return len(r.Stored) == 0
}

// learnFromNewGames runs one round of self-play. If the context ends, the round is left unfinished.
func (r *run[G]) learnFromNewGames(ctx context.Context) Report {
	games := r.playGames(ctx)
	if ctx.Err() != nil {
		return Report{}
	}
	r.replay = append(r.replay, games)
	r.replay = r.replay[len(r.replay)-r.replayRounds(r.round+1):]
	random := r.random(0)
	loss := r.batches.meanLoss(games, r.Moves/lossSampleRatio+1, random)
	r.train(ctx, r.replay, random)
	return Report{Games: len(games), Loss: loss}
}

// replayRounds returns how many rounds the replay buffer holds in a given round. The network soon outgrows its first
// games, so the buffer starts small and grows by one round in every two.
func (r *run[G]) replayRounds(round int) int {
	return min(round, cmp.Or(r.Window, defaultWindow), 2+round/2)
}

// random returns one of this round's independent generators. Training uses stream 0, and each game has its own, so
// that the result depends neither on the threads nor on where a run was resumed.
func (r *run[G]) random(stream int) *rand.Rand {
	return rand.New(rand.NewPCG(r.Seed, uint64(r.round)<<32+uint64(stream)))
}

func (r *run[G]) playGames(ctx context.Context) []G {
	games := make([]G, 1+r.Moves/r.task.GameLength())
	var taken atomic.Int64
	inParallel(r.Threads, func(int) {
		play := r.task.NewPlayer(r.Simulations)
		for ctx.Err() == nil {
			number := int(taken.Add(1))
			if number > len(games) {
				return
			}
			games[number-1] = play(r.random(number))
		}
	})
	return games
}

// train fits the network to positions drawn from some sets of games, until the round is done or the context ends.
func (r *run[G]) train(ctx context.Context, sets [][]G, random *rand.Rand) {
	rate := r.learningRate()
	batch := cmp.Or(r.Batch, defaultBatch)
	steps := 1 + cmp.Or(r.Reuse, defaultReuse)*r.Moves/batch
	descend := r.optimiser.step
	if r.SOAP {
		descend = r.soap.step
	}
	for step := 0; step < steps && ctx.Err() == nil; step++ {
		gradients, _ := r.batches.sum(sets, batch, random)
		descend(r.task.Flat(), gradients, batch, rate, r.Threads)
		r.task.Refresh()
	}
}

// learningRate follows a cosine schedule with a linear warm-up.
func (r *run[G]) learningRate() float64 {
	cosine := math.Cos(math.Pi * float64(r.round) / float64(r.Rounds))
	rate := r.Rate * (1 + (finalRateDivisor-1)*(1+cosine)/2) / finalRateDivisor
	warmUp := min(1, float64(r.round+1)/warmUpRounds)
	return rate * warmUp
}
