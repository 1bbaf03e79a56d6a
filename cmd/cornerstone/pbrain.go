package main

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/protocol/gtp"
	"github.com/cornerstone/cornerstone/internal/protocol/piskvork"
)

// isBrain reports whether a program is named as Gomoku managers want an engine to be.
func isBrain(program string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(program)), "pbrain-")
}

func newBrainCommand() *cobra.Command {
	settings := engine.Settings{Threads: 1}
	var weights string
	var seed int64
	command := &cobra.Command{
		Use:   "pbrain",
		Short: "Be a Gomoku engine that speaks the Piskvork protocol.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := engine.CheckLevel(settings.Level); err != nil {
				return err
			}
			if _, err := useWeights(&settings, weights); err != nil {
				return err
			}
			if !command.Flags().Changed("seed") {
				seed = rand.Int64()
			}
			settings.Random = gtp.Seeded(seed)
			return piskvork.NewBrain(settings, version(), time.Now).Serve(command.Context(), command.InOrStdin(), command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.IntVarP(&settings.Level, "level", "l", engine.MaxLevel, "strength, from 1 to 9")
	flags.Int64VarP(&seed, "seed", "r", 0, "seed for repeatable play (default: random)")
	flags.StringVar(&weights, "weights", "", "file from cornerstone train, in place of the built-in weights")
	return command
}
