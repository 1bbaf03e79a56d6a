package main

import (
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"
)

// A counter is a line of progress that rewrites itself, on a terminal only.
type counter struct{ out io.Writer }

func newCounter(command *cobra.Command) counter {
	if file, is := command.ErrOrStderr().(*os.File); is && isatty.IsTerminal(file.Fd()) {
		return counter{file}
	}
	return counter{io.Discard}
}

const counterWidth = 40

func (c counter) show(format string, arguments ...any) {
	fmt.Fprintf(c.out, "%-*s\r", counterWidth, fmt.Sprintf(format, arguments...))
}

func (c counter) end() { c.show("") }
