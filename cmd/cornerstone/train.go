package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/training"
	"github.com/cornerstone/cornerstone/variant"
)

type trainFlags struct {
	trainer training.Trainer
	from    string
}

func newTrainCommand() *cobra.Command {
	var f trainFlags
	command := &cobra.Command{
		Use:     "train",
		Short:   "Train an engine's network by self-play. Run it again to resume.",
		Example: "  cornerstone train -g duo -o first --rounds 30",
		Args:    cobra.NoArgs,
		RunE:    f.run,
	}
	t := &f.trainer
	flags := command.Flags()
	flags.StringVarP(&t.Variant, "game", "g", "duo", "variant to train for")
	flags.StringVarP(&t.Folder, "out", "o", "training", "folder for the weights and the checkpoint")
	flags.StringVar(&f.from, "from", "", "file of weights to start from (default: none)")
	flags.IntVar(&t.Rounds, "rounds", 100, "rounds of play and study")
	flags.IntVar(&t.Moves, "moves", 8000, "moves of self-play in a round")
	flags.IntVar(&t.Simulations, "simulations", 0, "positions searched for each move (default 16, and in Gomoku 500)")
	flags.Float64Var(&t.Rate, "rate", 0.002, "highest learning rate")
	flags.Uint64VarP(&t.Seed, "seed", "r", 1, "seed for the games")
	flags.IntVar(&t.Threads, "threads", runtime.GOMAXPROCS(0), "threads to play and learn with")
	flags.IntVar(&t.Width, "width", 0, "width of the network (default: that of --from)")
	flags.IntVar(&t.Depth, "depth", 0, "depth of the network (default: that of --from)")
	flags.BoolVar(&t.Extended, "extended", false, "give a corner game's network the extended design")
	flags.BoolVar(&t.SOAP, "soap", false, "learn with the SOAP optimiser in place of AdamW")
	flags.IntVar(&t.Batch, "batch", 0, "positions in a step of the optimiser (default 256)")
	flags.IntVar(&t.Reuse, "reuse", 0, "times that each move is learned from (default 6)")
	flags.IntVar(&t.Window, "window", 0, "most rounds whose games are still learned from (default 40)")
	flags.Float64Var(&t.FullShare, "full-share", 0, "share of a corner game's moves that get --simulations (default all)")
	flags.Float64Var(&t.Raiders, "raiders", 0, "chance that a side of a corner game plays to hurt the others")
	flags.BoolVar(&t.KeepGames, "keep-games", false, "keep all games in the folder, for --stored")
	flags.StringArrayVar(&t.Stored, "stored", nil, "folder of games to learn from in place of playing (repeatable)")
	command.AddCommand(newBookCommand())
	return command
}

func (f *trainFlags) run(command *cobra.Command, _ []string) error {
	t := &f.trainer
	v, err := variant.Find(t.Variant)
	if err != nil {
		return err
	}
	t.Variant = v.Name()
	start, err := v.Start(nil)
	if err != nil {
		return err
	}
	err = errors.Join(
		checkRange("rounds", t.Rounds, 1, 9999),
		checkRange("moves", t.Moves, 1, 100_000),
		checkRange("simulations", t.Simulations, 0, 1_000_000),
		checkRange("rate", t.Rate, 1e-6, 0.1),
		checkRange("threads", t.Threads, 1, engine.MaxThreads),
		checkRange("width", t.Width, 0, 1024),
		checkRange("depth", t.Depth, 0, 16),
		checkRange("batch", t.Batch, 0, 65536),
		checkRange("reuse", t.Reuse, 0, 1000),
		checkRange("full-share", t.FullShare, 0, 1),
		checkRange("raiders", t.Raiders, 0, 1),
		checkRange("window", t.Window, 0, 9999),
	)
	if err != nil {
		return err
	}
	t.From, err = useWeights(new(engine.Settings), f.from)
	if err != nil {
		return err
	}
	t.Progress = roundPrinter(command.ErrOrStderr(), t.Rounds)

	ctx, stop := untilSignal(command)
	defer stop()
	err = engine.Train(ctx, t, start)
	if errors.Is(err, context.Canceled) {
		return errInterrupted
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(command.OutOrStdout(), t.WeightsPath())
	return nil
}

// roundPrinter returns a function that prints a round's losses, and the time left at that round's pace.
func roundPrinter(out io.Writer, rounds int) func(training.Report) {
	roundBegan := time.Now()
	return func(r training.Report) {
		left := time.Since(roundBegan) * time.Duration(rounds-r.Round)
		roundBegan = time.Now()
		fmt.Fprintf(out, "%d/%d  %d games  loss: margin %.2f, wins %.4f, policy %.3f  %s left\n",
			r.Round, rounds, r.Games, r.Loss.Margin, r.Loss.Wins, r.Loss.Policy, left.Round(time.Second))
	}
}
