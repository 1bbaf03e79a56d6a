package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/vector"
	"github.com/cornerstone/cornerstone/variant"
)

func newBenchCommand() *cobra.Command {
	var each time.Duration
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure how fast the engines search on one thread of this machine.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := within("movetime", each, time.Millisecond, time.Minute); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Vector instructions: %t\n", vector.Enabled)
			for _, name := range []string{"duo", "classic", "trigon", "gomoku"} {
				v, _ := variant.Find(name)
				position, _ := v.Start(nil) // Neither can fail for these names.
				// The first moves are a weak level's, and set the engine's tables up too.
				settings := engine.Settings{Level: 3, Time: each, Random: rand.New(rand.NewPCG(1, 1))}
				for range 2 * len(v.Colours()) {
					turn, _ := position.Turn()
					position, _, _ = position.Play(turn.Colour, engine.Choose(command.Context(), position, turn.Colour, settings))
				}
				turn, _ := position.Turn()
				settings.Level = engine.MaxLevel
				began, searched := time.Now(), 0
				for _, candidate := range engine.Think(command.Context(), position, turn.Colour, settings) {
					searched += candidate.Visits
				}
				fmt.Fprintf(command.OutOrStdout(), "%-8s %9.0f positions a second\n", name, float64(searched)/time.Since(began).Seconds())
			}
			return nil
		},
	}
	command.Flags().DurationVar(&each, "movetime", time.Second, "how long to search in each game")
	return command
}
