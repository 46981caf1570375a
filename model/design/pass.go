package design

import (
	"context"

	"logitlab/model/kernel"
)

// Pass visits the blocks of some rows on all cores. The rows are cut into
// segments whose number does not depend on the cores, so sums that are kept
// by segment and added in order come out the same on any computer.
type Pass struct {
	Segments int

	transform *Transform
	frame     Frame
	rows      Rows
	blockRows int
	blocks    []*Block
	// held tells that all the rows are in one block, which is already loaded.
	held bool
}

const (
	// A segment has at least this many steps of work, so that small problems start no goroutines.
	segmentWork = 20_000
	maxSegments = 32
	// All segments together keep about this many sums at most.
	maxSums = 1 << 21
)

// NewPass plans a pass in which each segment keeps so many sums.
func (t *Transform) NewPass(frame Frame, rows Rows, sums int) *Pass {
	p := &Pass{Segments: 1, transform: t, frame: frame, rows: rows, blockRows: max(1, min(t.BlockRows(), rows.Len()))}
	blocks, work := (rows.Len()+p.blockRows-1)/p.blockRows, rows.Len()*(t.RowCost()+sums/16)
	for next := 2; next <= min(maxSegments, blocks, work/segmentWork, max(2, maxSums/max(1, sums))); next *= 2 {
		p.Segments = next
	}
	p.blocks = make([]*Block, kernel.Workers(p.Segments))
	return p
}

// Workers is the number of goroutines that Run uses.
func (p *Pass) Workers() int { return len(p.blocks) }

// Visit is one loaded block, with its first row's position among the pass's rows.
type Visit struct {
	*Block
	Worker, Segment, From int
}

// Run visits every block. Blocks of one segment come in order, on one worker.
func (p *Pass) Run(ctx context.Context, visit func(Visit)) error {
	if p.held {
		visit(Visit{Block: p.blocks[0]})
		return ctx.Err()
	}
	blocks := (p.rows.Len() + p.blockRows - 1) / p.blockRows
	return kernel.Each(ctx, p.Segments, func(worker, segment int) error {
		if p.blocks[worker] == nil {
			p.blocks[worker] = p.transform.NewBlock(p.blockRows)
		}
		block := p.blocks[worker]
		for at := segment * blocks / p.Segments; at < (segment+1)*blocks/p.Segments && ctx.Err() == nil; at++ {
			block.Load(p.frame, p.rows.Part(at*p.blockRows, p.blockRows))
			visit(Visit{block, worker, segment, at * p.blockRows})
		}
		if blocks == 1 {
			p.held = ctx.Err() == nil
		}
		return ctx.Err()
	})
}
