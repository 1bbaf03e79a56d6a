package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/record"
	"github.com/cornerstone/cornerstone/variant"
)

// recordFlags are those of every command that reads a record.
type recordFlags struct {
	json   bool
	game   string
	number int
}

func (f *recordFlags) add(command *cobra.Command) {
	command.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	command.Flags().StringVarP(&f.game, "game", "g", "", "variant of a record that does not name one")
	command.Flags().IntVarP(&f.number, "number", "n", 1, "which game, in a file of several")
}

type replayFlags struct {
	recordFlags
	save string
}

func newReplayCommand() *cobra.Command {
	var f replayFlags
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check a record and draw its last position. FILE may be - for standard input.",
		Args:  cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, arguments []string) error {
			r, err := f.read(command, arguments[0])
			if err != nil {
				return err
			}
			if f.save != "" {
				var text bytes.Buffer
				if err := r.WriteAs(&text, filepath.Ext(f.save)); err != nil {
					return err
				}
				if err := os.WriteFile(f.save, text.Bytes(), 0o666); err != nil {
					return err
				}
			}
			return f.report(command.OutOrStdout(), r)
		},
	}
	f.add(command)
	command.Flags().StringVar(&f.save, "save", "", "also write the game to this file: as .psq if it is named so, and otherwise as SGF")
	return command
}

func (f *recordFlags) read(command *cobra.Command, path string) (r *record.Record, err error) {
	var fallback *variant.Variant
	if f.game != "" {
		if fallback, err = variant.Find(f.game); err != nil {
			return nil, err
		}
	}
	source := io.NopCloser(command.InOrStdin())
	if path != "-" {
		if source, err = os.Open(path); err != nil {
			return nil, err
		}
	}
	defer source.Close()
	file, err := record.Read(source, fallback)
	if err == nil {
		r, err = file.Game(f.number - 1)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if fallback != nil && fallback != r.Variant {
		fmt.Fprintf(command.ErrOrStderr(), "%s names its own variant, %s, so --game is not used.\n", path, r.Variant.Name())
	}
	if file.Len() > 1 {
		fmt.Fprintf(command.ErrOrStderr(), "%s has %d games. This is game %d; choose another with --number.\n", path, file.Len(), f.number)
	}
	return r, nil
}

func (f *replayFlags) report(out io.Writer, r *record.Record) error {
	line := r.MainLine()
	end, err := r.Replay(line)
	if err != nil {
		return err
	}
	moves := 0
	for _, node := range line {
		if node.Play != nil {
			moves++
		}
	}
	turn, playing := end.Turn()
	if f.json {
		return json.NewEncoder(out).Encode(struct {
			Variant    string `json:"variant"`
			Moves      int    `json:"moves"`
			Over       bool   `json:"over"`
			FinalScore string `json:"final_score"`
		}{r.Variant.Name(), moves, !playing, end.Result().Score})
	}
	colours, state := r.Variant.Colours(), "over"
	if playing {
		state = colours[turn.Colour] + " to move"
	}
	for _, forfeit := range r.Forfeits {
		state += ", " + colours[end.Seats()[forfeit.Seat][0]] + map[bool]string{false: " resigned", true: " ran out of time"}[forfeit.OnTime]
	}
	_, err = fmt.Fprintf(out, "%s\n%s, %d moves, %s. Score: %s\n", end, r.Variant.Name(), moves, state, end.Result().Score)
	return err
}
