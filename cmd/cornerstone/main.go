// Cornerstone plays the Blokus family and Gomoku, in the browser and as an engine.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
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
	root.AddCommand(newServeCommand(), newReplayCommand(), newAnalyzeCommand(), newAdminCommand())
	root.AddCommand(newGTPCommand(), newBrainCommand(), newMatchCommand(), newTrainCommand(), newPuzzlesCommand())
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
