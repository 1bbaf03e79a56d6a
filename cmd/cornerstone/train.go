package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/game"
	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/training"
	"github.com/cornerstone/cornerstone/variant"
)

func newTrainCommand() *cobra.Command {
	var t training.Trainer
	var from string
	command := &cobra.Command{
		Use:     "train",
		Short:   "Train an engine's network by self-play. Run it again to resume.",
		Example: "  cornerstone train -g duo -o first --rounds 30",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			v, err := variant.Find(t.Variant)
			if err != nil {
				return err
			}
			start, _ := v.Start(nil) // It fails only for a bad option.
			t.Variant = v.Name()
			if err := errors.Join(
				within("rounds", t.Rounds, 1, 9999), within("moves", t.Moves, 1, 100_000), within("simulations", t.Simulations, 0, 1_000_000),
				within("rate", t.Rate, 1e-6, 0.1), within("threads", t.Threads, 1, engine.MaxThreads),
			); err != nil {
				return err
			}
			if t.From, err = useWeights(new(engine.Settings), from); err != nil {
				return err
			}
			return runTraining(command, &t, start)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&t.Variant, "game", "g", "duo", "variant to train for")
	flags.StringVarP(&t.Folder, "out", "o", "training", "folder for the weights and the checkpoint")
	flags.StringVar(&from, "from", "", "file of weights to start from (default: none)")
	flags.IntVar(&t.Rounds, "rounds", 100, "rounds of play and study")
	flags.IntVar(&t.Moves, "moves", 8000, "moves of self-play in a round")
	flags.IntVar(&t.Simulations, "simulations", 0, "positions searched for each move (default 16, and in Gomoku 500)")
	flags.Float64Var(&t.Rate, "rate", 0.002, "highest learning rate")
	flags.Uint64VarP(&t.Seed, "seed", "r", 1, "seed for the games")
	flags.IntVar(&t.Threads, "threads", runtime.GOMAXPROCS(0), "threads to play with")
	return command
}

func runTraining(command *cobra.Command, t *training.Trainer, start game.Position) error {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	last := time.Now()
	t.Progress = func(r training.Report) {
		left := time.Since(last) * time.Duration(t.Rounds-r.Round)
		last = time.Now()
		fmt.Fprintf(command.ErrOrStderr(), "%d/%d  %d games  loss: margin %.2f, wins %.4f, policy %.3f  %s left\n",
			r.Round, t.Rounds, r.Games, r.Loss.Margin, r.Loss.Wins, r.Loss.Policy, left.Round(time.Second))
	}
	if err := engine.Train(ctx, t, start); errors.Is(err, context.Canceled) {
		return errors.New("interrupted; run the same command to resume")
	} else if err != nil {
		return err
	}
	fmt.Fprintln(command.OutOrStdout(), t.WeightsPath())
	return nil
}
