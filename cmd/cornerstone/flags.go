package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/network"
)

const (
	// The engines' memory, in megabytes.
	leastMemory, mostMemory = 64, 1 << 16
)

func within[N int | float64 | time.Duration](flag string, value, least, most N) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("--%s goes from %v to %v", flag, least, most)
}

func withFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := read(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// useWeights puts a file's network in the settings, and returns the file. An empty path changes nothing.
func useWeights(settings *engine.Settings, path string) (content []byte, err error) {
	if path == "" {
		return nil, nil
	}
	err = withFile(path, func(in io.Reader) error {
		if content, err = io.ReadAll(io.LimitReader(in, network.MaxFileSize)); err != nil {
			return err
		}
		return settings.UseWeights(content)
	})
	return content, err
}
