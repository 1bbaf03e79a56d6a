package main

import (
	"fmt"
	"io"
	"os"

	"github.com/cornerstone/cornerstone/internal/engine"
	"github.com/cornerstone/cornerstone/internal/engine/network"
)

const (
	maxThreads = 256
	// The engines' memory, in megabytes.
	leastMemory, mostMemory = 64, 1 << 16
)

func within[N int | float64](flag string, value, least, most N) error {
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

func readWeights(path string) (content []byte, err error) {
	err = withFile(path, func(in io.Reader) error {
		if content, err = io.ReadAll(io.LimitReader(in, network.MaxFileSize)); err != nil {
			return err
		}
		return new(engine.Settings).UseWeights(content)
	})
	return content, err
}

func useWeights(settings *engine.Settings, path string) error {
	if path == "" {
		return nil
	}
	content, err := readWeights(path)
	if err != nil {
		return err
	}
	return settings.UseWeights(content)
}
