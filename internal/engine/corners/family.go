package corners

import (
	"context"
	"math/rand/v2"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/corners/selfplay"
	"github.com/cornerstone/cornerstone/internal/engine/family"
	"github.com/cornerstone/cornerstone/internal/engine/training"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

// Engine plays the corner games.
var Engine = family.New(family.Definition[*corners.Position]{
	Name:          "the corner games",
	Think:         think,
	Analyse:       analyse,
	Stream:        stream,
	Solve:         solve,
	DecodeWeights: decodeWeights,
	Train:         train,
	Files:         files,
	Needs:         needs,
	Puzzles:       []family.PuzzleSet{{Variant: "duo", File: "puzzles/duo.jsonl", OneMoveWins: true}},
})

func decodeWeights(file []byte) (any, error) {
	return net.Decode(file)
}

// trainingSimulations is the default size of each search in self-play. Gumbel search improves on the policy with
// even this few, and many cheap games fit in an hour.
const trainingSimulations = 16

func train(ctx context.Context, trainer *training.Trainer, start *corners.Position) error {
	if trainer.Simulations == 0 {
		trainer.Simulations = trainingSimulations
	}
	model, err := initialModel(trainer.Plan)
	if err != nil {
		return err
	}
	task := selfplay.Task{
		Model:     model,
		Start:     board.From(start, 0),
		FullShare: trainer.FullShare,
		Raiders:   trainer.Raiders,
	}
	return training.Run(ctx, trainer, task)
}

func initialModel(plan training.Plan) (*net.Model, error) {
	random := rand.New(rand.NewPCG(plan.Seed, 0))
	model, err := startingPoint(plan.From, random)
	if err != nil {
		return nil, err
	}
	if plan.Extended {
		model = model.Extend()
	}
	return model.Grow(plan.Width, plan.Depth, random)
}

func startingPoint(file []byte, random *rand.Rand) (*net.Model, error) {
	if file == nil {
		return net.Untrained(random), nil
	}
	return net.Decode(file)
}
