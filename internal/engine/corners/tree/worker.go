package tree

import (
	"math"

	"github.com/cornerstone/cornerstone/internal/engine/corners/board"
	"github.com/cornerstone/cornerstone/internal/engine/corners/net"
	"github.com/cornerstone/cornerstone/internal/engine/network"
)

const (
	// exploration weighs a move's prior against its worth so far. In self-play, half and double both lost a little.
	exploration = 0.5
	// An untried move is taken to be worse than the tried ones by this much, times their share of the prior.
	untriedPenalty = 0.1
	// The margin keeps a side trying when the win is settled. It is this share of a worth, and levels off past so many points.
	marginShare, marginScale = 0.4, 15
	// Most nodes are visited only a few times, so their first run of children is short.
	firstRun = 6
	laterRun = 24
)

// A worker is one thread's share of a search.
type worker struct {
	tree     *Tree
	judge    *net.Judge
	position board.Position
	path     []step
	moves    []board.Move
	priors   []float32
	// next and end bound the unused part of the worker's chunk.
	next, end uint32
	starved   bool
	// wins sums the share of first place that the worker found through each of the root's moves.
	wins [][board.MaxColours]float64
}

type step struct {
	node  *node
	mover int
}

// worthsOf returns what an outcome is worth to each side, from 0 to 1.
func worthsOf(p *board.Position, o *net.Outcome) [board.MaxColours]float32 {
	worths := o.Margins(p)
	for side, margin := range worths[:p.Rules.Sides] {
		lead := margin / float32(math.Sqrt(float64(float32(margin*margin)+marginScale*marginScale)))
		worths[side] = float32((1-marginShare)*o.Wins[side]) + float32(marginShare*(1+lead)/2)
	}
	return worths
}

// simulate walks down from one of the root's moves to a new position, judges it, and tells the nodes on the way.
func (w *worker) simulate(n *node) net.Outcome {
	p := &w.position
	*p, w.path = w.tree.root, w.path[:0]
	for n != nil {
		w.path = append(w.path, step{n, p.Mover(int(n.move.Colour))})
		p.Play(n.move)
		// Until its worth arrives the visit counts as a loss, which steers other threads elsewhere.
		visits := n.tally.Add(oneVisit) >> worthBits
		if visits == 1 || n.children.Load() == 0 && !w.expand(n, nil, firstRun) {
			break
		}
		n = w.choose(n.children.Load(), float32(int64(visits)))
	}
	outcome := w.judge.Expect(p)
	worths := worthsOf(p, &outcome)
	for _, s := range w.path {
		s.node.tally.Add(uint64(int64(worths[s.mover] * worthUnit)))
	}
	return outcome
}

// choose picks among the siblings that begin at an index, by worth so far and by prior.
func (w *worker) choose(index uint32, parentVisits float32) *node {
	urge := exploration * float32(math.Sqrt(float64(parentVisits)))
	var best *node
	bestScore := float32(-1)
	var allVisits, allWorth, tried float32
	for run := w.tree.arena.from(index); ; {
		n := &run[0]
		if n.kind == link && n.children.Load() != 0 {
			run = w.tree.arena.from(n.children.Load())
			continue
		}
		visits, worth := n.read()
		if visits == 0 {
			// The rest are untried too, and less promising.
			if best != nil && allWorth/allVisits-float32(untriedPenalty*tried)+float32(urge*n.prior) <= bestScore {
				return best
			}
			if n.kind != link {
				return n
			}
			if !w.expand(n, n, laterRun) {
				return best
			}
			return &w.tree.arena.from(n.children.Load())[0]
		}
		if score := worth + urge*n.prior/(1+visits); score > bestScore {
			best, bestScore = n, score
		}
		if n.kind == last {
			return best
		}
		allVisits, allWorth, tried = allVisits+visits, allWorth+float32(visits*worth), tried+n.prior
		run = run[1:]
	}
}

// weigh lists the moves in the worker's position, with their priors.
func (w *worker) weigh() {
	p := &w.position
	w.moves = w.judge.AppendMoves(w.moves[:0], p, w.judge.Next)
	w.priors = w.judge.AppendLogits(w.priors[:0], p, w.moves)
	network.Softmax(w.priors)
}

// expand gives a node a run of the best moves, or of the best from a link's onward. It
// reports false if the game is over or memory has run out.
func (w *worker) expand(n, from *node, length int) bool {
	if !w.reserve(length + 1) {
		return false
	}
	if w.judge.Expect(&w.position); w.judge.Over {
		return false
	}
	w.weigh()
	var ranked [laterRun + 1]int
	best := ranked[:0]
	reached := from == nil
	for i, prior := range w.priors {
		// Equal priors rank in the order of the list.
		reached = reached || w.moves[i] == from.move
		if from != nil && (prior > from.prior || prior == from.prior && !reached) {
			continue
		}
		if len(best) <= length {
			best = append(best, i)
		} else if prior <= w.priors[best[length]] {
			continue
		}
		at := len(best) - 1
		for ; at > 0 && w.priors[best[at-1]] < prior; at-- {
			best[at] = best[at-1]
		}
		best[at] = i
	}
	index := w.write(best)
	if len(best) > length {
		w.tree.arena.from(index)[length].kind = link
	}
	// If another thread was quicker, its run stands.
	n.children.CompareAndSwap(0, index)
	return true
}

func (w *worker) reserve(nodes int) bool {
	if w.next+uint32(nodes) > w.end {
		start, ok := w.tree.arena.grow()
		if w.starved = !ok; w.starved {
			return false
		}
		// Index 0 means no children.
		w.next, w.end = start+1, start+chunkNodes
	}
	return true
}

// write makes a run of the listed moves, in room that has been reserved.
func (w *worker) write(order []int) (index uint32) {
	index, w.next = w.next, w.next+uint32(len(order))
	run := w.tree.arena.from(index)[:len(order)]
	for at, i := range order {
		run[at] = node{prior: w.priors[i], move: w.moves[i]}
	}
	run[len(run)-1].kind = last
	return index
}
