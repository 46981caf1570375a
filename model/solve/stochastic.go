package solve

import (
	"context"
	"math/rand/v2"
	"slices"

	"logitlab/model/design"
	"logitlab/model/kernel"
)

// epoch is one shuffled pass of small steps.
type epoch struct {
	problem   *Problem
	batchSize int
	free      []bool
	shrink    []float64
	random    *rand.Rand
	order     []int32
	block     *design.Block
	scratch   *scratch
}

// epochStepper steps after every few rows. With a given rate this is the
// textbook method, whose noise never dies down. With none, each step is
// corrected by the gradient at the start of the pass (SVRG), so that it converges.
func (p *Problem) epochStepper(evaluate evaluator, settings Descent, free []bool, shrink []float64) stepper {
	e := &epoch{problem: p, batchSize: settings.BatchSize, free: free, shrink: shrink, random: rand.New(rand.NewPCG(settings.Seed, 0)),
		order: make([]int32, p.Data.Len()), block: p.Data.NewBlock(p.Data.BlockRows())}
	e.scratch = p.newScratch(e.block)
	for i := range e.order {
		e.order[i] = int32(i)
	}
	rate, automatic := settings.Rate, settings.Rate == 0
	if automatic {
		// Many steps in a pass gather much noise, so they start shorter.
		rate = min(1, float64(e.batchSize)*min(1/float64(1+len(p.Data.Terms)), 200/float64(len(e.order))))
	}
	return func(ctx context.Context, from Point) (Point, error) {
		weights, err := e.run(ctx, from, rate, automatic)
		if err != nil {
			return from, err
		}
		next, err := evaluate(ctx, weights)
		switch {
		case err != nil || !automatic:
		case next.Cost <= from.Cost+1e-15:
			rate *= 1.1
		default:
			rate, next = rate/2, from
		}
		return next, err
	}
}

func (e *epoch) run(ctx context.Context, from Point, rate float64, corrected bool) ([]float64, error) {
	p, weights := e.problem, slices.Clone(from.Weights)
	now, then := make(sums, 1+len(weights)), make(sums, 1+len(weights))
	meanWeight, pending := p.Total/float64(len(e.order)), 0
	for done := 0; done < len(e.order); done += e.block.N {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		seen := p.Data.Pick(e.shuffle(done, min(len(e.order), done+p.Data.BlockRows())))
		e.block.Load(p.Data.Frame, seen.Rows)
		var view design.Block
		for at := 0; at < e.block.N; at += view.N {
			view = e.block.Slice(at, min(e.block.N, at+e.batchSize-pending))
			part := seen.Part(at, view.N)
			p.Family.add(p.Data.Transform, &view, part, weights, now, e.scratch)
			if corrected {
				p.Family.add(p.Data.Transform, &view, part, from.Weights, then, e.scratch)
			}
			if pending += view.N; pending < e.batchSize && done+at+view.N < len(e.order) {
				continue
			}
			kernel.AddScaled(now, -1, then)
			for i, shrink := range e.shrink {
				if now[1+i] += float64(pending) * meanWeight * shrink * weights[i]; corrected {
					now[1+i] -= float64(pending) * meanWeight * shrink * from.Weights[i]
				}
			}
			keepFree(now[1:], e.free)
			kernel.AddScaled(weights, -rate/(float64(pending)*meanWeight), now[1:])
			if corrected {
				kernel.AddScaled(weights, -rate, from.Gradient)
			}
			clear(now)
			clear(then)
			pending = 0
		}
	}
	return weights, nil
}

// shuffle draws the next rows of the pass, a block at a time so that Cancel need not wait for the rest.
func (e *epoch) shuffle(from, to int) []int32 {
	for i := from; i < to; i++ {
		j := i + e.random.IntN(len(e.order)-i)
		e.order[i], e.order[j] = e.order[j], e.order[i]
	}
	return e.order[from:to]
}
