package budget

import (
	"context"
	"sync"
	"time"
)

// Rank orders the work that only uses the threads that games leave idle.
type Rank int

// The ranks, the more urgent first.
const (
	// Advice is work that someone is waiting for.
	Advice Rank = iota
	Review
	ranks
)

var spare struct {
	sync.Mutex
	used [ranks]int64
}

// glance is how often spare work looks whether a thread has come free, or is needed.
const glance = 2 * time.Millisecond

// changeSpare counts work of a rank if that leaves a thread for it and for all that is more urgent, and reports whether it does.
func changeSpare(rank Rank, by int64) bool {
	spare.Lock()
	defer spare.Unlock()
	used := threads.used.Load() + by
	for _, n := range spare.used[:rank+1] {
		used += n
	}
	fits := used <= threads.limit.Load()
	if fits || by < 0 {
		spare.used[rank] += by
	}
	return fits
}

// Spare does work on an idle thread. If a game or more urgent work needs that, the work is cancelled, and later begun again.
// It returns the context's error if that ends first.
func Spare(ctx context.Context, rank Rank, work func(context.Context)) error {
	tick := time.NewTicker(glance)
	defer tick.Stop()
	for ctx.Err() == nil {
		if changeSpare(rank, 1) && undisturbed(ctx, rank, tick.C, work) {
			return nil
		}
		<-tick.C
	}
	return ctx.Err()
}

func undisturbed(ctx context.Context, rank Rank, tick <-chan time.Time, work func(context.Context)) bool {
	defer changeSpare(rank, -1)
	ctx, cancel := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer cancel()
	watcher.Go(func() {
		for changeSpare(rank, 0) {
			select {
			case <-tick:
			case <-ctx.Done():
				return
			}
		}
		cancel()
	})
	work(ctx)
	// Searches read the clock themselves, and so may stop before the context has heard of its deadline.
	deadline, timed := ctx.Deadline()
	return ctx.Err() == nil && (!timed || time.Until(deadline) > 0)
}
