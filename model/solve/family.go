package solve

import (
	"math"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// Family links a row's scores to the probabilities of its classes.
type Family interface {
	// Classes is the number of classes.
	Classes() int
	// Derive fills in the derivatives of some observations' losses, and returns the sum of those.
	Derive(seen design.Observations, at Rowwise) float64

	// The weights are one run of slots for each score, then any thresholds.
	scores() int
	size(slots int) int
	hasFirstIntercept() bool
	setNull(weights, classTotals []float64)

	scratchColumns() int
	hessianSums(t *design.Transform) int
	// add adds a block's loss and derivatives to the sums.
	add(t *design.Transform, block *design.Block, seen design.Observations, weights []float64, into sums, s *scratch)
	storeHessian(t *design.Transform, hessian []float64, parts []float64, factor float64)
	// margins reports, for each row and rival class, how far a direction moves the row towards its own class.
	margins(block *design.Block, classes []int32, direction []float64, s *scratch, report func(float64))
}

// Binary is the family of two classes, 0 and 1.
type Binary struct{}

// Classes is 2.
func (Binary) Classes() int                        { return 2 }
func (Binary) scores() int                         { return 1 }
func (Binary) size(slots int) int                  { return slots }
func (Binary) hasFirstIntercept() bool             { return true }
func (Binary) scratchColumns() int                 { return 4 }
func (Binary) hessianSums(t *design.Transform) int { return t.GramSize() }

func (Binary) setNull(weights, totals []float64) { weights[0] = math.Log(totals[1] / totals[0]) }

func (Binary) add(t *design.Transform, block *design.Block, seen design.Observations, weights []float64, into sums, s *scratch) {
	scores, slopes, curvatures := s.columns[0][:block.N], s.columns[1], s.columns[2]
	block.Scores(scores, weights)
	block.AddOffset(scores)
	into[0] += kernel.LogLoss(scores, seen.Classes, seen.Weights, slopes, curvatures)
	block.AddTransposed(into[1:], slopes)
	if parts := into[1+len(weights):]; len(parts) > 0 {
		t.NewGram(parts).Add(block, curvatures, s.gram)
	}
}

func (Binary) storeHessian(t *design.Transform, hessian, parts []float64, factor float64) {
	t.NewGram(parts).Store(hessian, len(t.Slots), factor)
}

func (Binary) margins(block *design.Block, classes []int32, direction []float64, s *scratch, report func(float64)) {
	scores := s.columns[0]
	block.Scores(scores, direction)
	for i, class := range classes {
		report(scores[i] * float64(2*class-1))
	}
}
