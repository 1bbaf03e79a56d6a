// Package network has what the engines' networks share: their files, their losses, and a little arithmetic.
package network

import (
	"math"
	"math/rand/v2"
)

// MaxWeight bounds every weight, so that sums of them fit in 16 bits.
const MaxWeight = 4

// Loss measures how far judgements were from their lessons.
type Loss struct {
	// Margin is in points squared. Wins and Policy are relative entropies.
	Margin, Wins, Policy float64
}

// RelativeEntropy measures how far some shares of 1 are from those that were wanted.
func RelativeEntropy(want, got []float32) (sum float64) {
	for i, share := range want {
		if share > 1e-4 {
			sum += float64(share) * math.Log(float64(share/got[i]))
		}
	}
	return sum
}

// Quantise rounds weights to integers, in which scale stands for 1.
func Quantise(to []int16, from []float32, scale float32) {
	for i, w := range from[:len(to)] {
		// Lifted above zero, where dropping the fraction rounds down.
		to[i] = int16(int32(float32(w*scale)+(math.MaxInt16+0.5)) - math.MaxInt16)
	}
}

// Scatter fills weights from a normal distribution.
func Scatter(weights []float32, mean, spread float64, random *rand.Rand) {
	for i := range weights {
		weights[i] = float32(mean + spread*random.NormFloat64())
	}
}

// Softmax turns logits into shares of 1.
func Softmax(logits []float32) {
	best, sum := logits[0], float32(0)
	for _, logit := range logits {
		if logit > best {
			best = logit
		}
	}
	for i := range logits {
		logits[i] = Exp(logits[i] - best)
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
}

// Exp is e to a power of up to 80, within 0.3%.
func Exp(x float32) float32 {
	if x < -80 {
		x = -80
	}
	// The whole part of a power of two is a float's exponent, and a parabola bends the rest into shape.
	const one = 1 << 23
	raw := uint32(int32(x*(math.Log2E*one)) + 127*one)
	fraction := uint64(raw % one)
	return math.Float32frombits(raw - uint32(fraction*(one-fraction)>>23*87>>8))
}
