package train

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

func newTrainer(folder string, threads int) *Trainer {
	return &Trainer{
		Plan:  Plan{Variant: "duo", Rounds: 6, Simulations: 16, Moves: 120, Rate: 0.004, Seed: 1},
		Start: board.From(corners.Duo.Start(), 0), Threads: threads, Folder: folder, Progress: func(Report) {},
	}
}

func weightsOf(t *testing.T, trainer *Trainer) []byte {
	t.Helper()
	if err := trainer.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	weights, err := os.ReadFile(trainer.WeightsPath())
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func TestAResumedRunLearnsWhatAnUnbrokenOneDoes(t *testing.T) {
	whole := newTrainer(t.TempDir(), 2)
	var reports []Report
	whole.Progress = func(r Report) { reports = append(reports, r) }
	want := weightsOf(t, whole)
	if first, last := reports[0].Loss, reports[5].Loss; last.Margin >= first.Margin {
		t.Errorf("the loss went from %v to %v", first, last)
	}

	broken := newTrainer(t.TempDir(), 1)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	broken.Progress = func(r Report) {
		if r.Round == 5 {
			interrupt()
		}
	}
	if err := broken.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupted run ended with %v", err)
	}
	resumed := newTrainer(broken.Folder, 1)
	resumed.Progress = func(r Report) {
		if r.Round != 6 {
			t.Errorf("round %d was run again", r.Round)
		}
	}
	if !bytes.Equal(weightsOf(t, resumed), want) {
		t.Error("the resumed run learned other weights")
	}
}

func TestAFolderOfAnotherOrADamagedRunIsRefused(t *testing.T) {
	trainer := newTrainer(t.TempDir(), 1)
	trainer.Rounds = 1
	weightsOf(t, trainer)
	if err := newTrainer(trainer.Folder, 1).Run(t.Context()); err == nil || !strings.Contains(err.Error(), "other settings") {
		t.Errorf("another plan got %v", err)
	}
	path := filepath.Join(trainer.Folder, checkpointFile)
	saved, _ := os.ReadFile(path)
	saved[len(saved)/2]++
	if err := os.WriteFile(path, saved, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := trainer.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a damaged checkpoint got %v", err)
	}
}
