package training

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
)

const checkpointFile = "checkpoint"

type checkpoint struct {
	Plan                    Plan
	Round, Steps            int
	Weights, Means, Squares []float32
}

func (t *Trainer) gamesPath(round int) string {
	return filepath.Join(t.Folder, fmt.Sprintf("games-%04d", round))
}

// WeightsPath returns the file that has the latest weights.
func (t *Trainer) WeightsPath() string { return filepath.Join(t.Folder, t.Variant+".weights") }

func (t *run[G]) resume() error {
	weights := t.course.Flat()
	t.optimiser = adam{means: make([]float32, len(weights)), squares: make([]float32, len(weights))}
	var saved checkpoint
	if err := load(filepath.Join(t.Folder, checkpointFile), &saved); errors.Is(err, fs.ErrNotExist) {
		return os.MkdirAll(t.Folder, 0o777)
	} else if err != nil {
		return err
	}
	if !reflect.DeepEqual(saved.Plan, t.Plan) || len(saved.Weights) != len(weights) {
		return fmt.Errorf("%s holds a training run with other settings; choose another folder", t.Folder)
	}
	t.round, t.optimiser.steps = saved.Round, saved.Steps
	copy(weights, saved.Weights)
	copy(t.optimiser.means, saved.Means)
	copy(t.optimiser.squares, saved.Squares)
	t.course.Refresh()
	t.recent = make([][]G, kept(t.round))
	for i := range t.recent {
		if err := load(t.gamesPath(t.round-len(t.recent)+1+i), &t.recent[i]); err != nil {
			return err
		}
	}
	return nil
}

// save writes the games before the checkpoint that needs them, and only then drops those that it does not.
func (t *run[G]) save() error {
	if err := store(t.gamesPath(t.round), t.recent[len(t.recent)-1]); err != nil {
		return err
	}
	saved := checkpoint{t.Plan, t.round, t.optimiser.steps, t.course.Flat(), t.optimiser.means, t.optimiser.squares}
	if err := store(filepath.Join(t.Folder, checkpointFile), saved); err != nil {
		return err
	}
	if err := os.Remove(t.gamesPath(t.round - len(t.recent))); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return t.saveWeights()
}

func (t *run[G]) saveWeights() error { return replace(t.WeightsPath(), t.course.Encode()) }

// store wraps a value in gzip for its checksum alone.
func store(path string, value any) error {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.NoCompression) // It fails only for an unknown level.
	if err := errors.Join(gob.NewEncoder(packer).Encode(value), packer.Close()); err != nil {
		return err
	}
	return replace(path, file.Bytes())
}

func load(path string, value any) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		// What store wrote is never longer than its file.
		file, err = io.ReadAll(io.LimitReader(unpacker, int64(len(file))))
	}
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(file)).Decode(value)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged (%v); start in another folder, with --from for the weights so far", path, err)
	}
	return nil
}

// replace leaves either the old file or the new one, whenever it is interrupted.
func replace(path string, content []byte) error {
	file, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
