package selfplay

import (
	"math/rand/v2"
	"testing"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/rules/corners"
)

func TestOneSideIsNeverARaider(t *testing.T) {
	pl := &player{random: rand.New(rand.NewPCG(1, 2)), raiders: 1}
	for range 50 {
		raiders := 0
		for _, side := range pl.drawCast(3) {
			if side.raids {
				raiders++
			}
		}
		if raiders != 2 {
			t.Fatalf("%d of three sides raid, want 2", raiders)
		}
	}
}

func TestARaiderGivesUpPointsToHurtAVictimAndNotAnotherRaider(t *testing.T) {
	p := board.From(corners.Trigon3.Start(), 0)
	expecting := func(origin int, points ...float32) candidate {
		var c candidate
		c.move.Origin = uint16(origin)
		copy(c.outcome.Points[:], points)
		return c
	}
	candidates := []candidate{expecting(1, 90, 80, 80), expecting(2, 88, 70, 80), expecting(3, 88, 80, 75)}
	for _, test := range []struct {
		roles cast
		want  board.Move
	}{
		{cast{{raids: true}, {}, {raids: true}}, candidates[1].move},
		{cast{{raids: true}, {raids: true}, {}}, candidates[2].move},
	} {
		if got := test.roles.raid(&p, candidates); got != test.want {
			t.Errorf("with the roles %v it played %v, want %v", test.roles, got, test.want)
		}
	}
}

func TestRaidersReachTheCentreSooner(t *testing.T) {
	// This counts the colours that come near the centre with their first four moves, in four games.
	arrivals := func(raiders float64) int {
		task := untrainedDuo()
		task.Start = board.From(corners.Classic.Start(), 0)
		task.Raiders = raiders
		count := 0
		for seed := range uint64(4) {
			g := task.NewPlayer(maxCandidates)(rand.New(rand.NewPCG(seed, 2)))
			for _, move := range g.Moves[4*(rushMoves-1) : 4*rushMoves] {
				if task.Start.Layout.Ring(move) <= 4 {
					count++
				}
			}
		}
		return count
	}
	if with, without := arrivals(1), arrivals(0); with < without+3 {
		t.Errorf("%d colours arrived with raiders, and %d without", with, without)
	}
}
