// Cornerstone plays the Blokus family and Gomoku, in the browser and as an engine.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/cornerstone/cornerstone/variant"
)

func main() {
	// Started by a double click on Windows, the program should serve, and not ask for a terminal.
	cobra.MousetrapHelpText = ""
	root := newRootCommand()
	if isBrain(os.Args[0]) {
		root.SetArgs(append([]string{"pbrain"}, os.Args[1:]...))
	}
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "cornerstone:", err)
		os.Exit(1)
	}
}

func newRootCommand() *cobra.Command {
	root := newServeCommand()
	root.Use = "cornerstone"
	root.Short = "Play the Blokus family and Gomoku. With no command, serves the game."
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Serving:", []*cobra.Command{newServeCommand(), newBackupCommand(), newRestoreCommand(), newAdminCommand(), newLoadCommand()}},
		{"Records:", []*cobra.Command{newReplayCommand(), newAnalyzeCommand()}},
		{"Engines:", []*cobra.Command{newGTPCommand(), newBrainCommand(), newMatchCommand(), newBenchCommand(), newTrainCommand(), newPuzzlesCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			root.AddCommand(command)
		}
	}
	root.AddCommand(newVersionCommand())
	completeVariants(root)
	return root
}

// completeVariants teaches the shell the values of every --game.
func completeVariants(command *cobra.Command) {
	var names []string
	for _, v := range variant.All() {
		names = append(names, v.Name())
	}
	_ = command.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // It fails where there is no such flag.
	for _, below := range command.Commands() {
		completeVariants(below)
	}
}
