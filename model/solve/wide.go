package solve

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// A ridge's weights are a combination of the standardised rows. With far more terms than rows it is much
// quicker to fit in coordinates of the rows' own space, where there are at most as many terms as rows.

func (path *Path) isWideRidge() bool {
	data := path.problem.Data
	return path.mix == 0 && len(data.Slots) > 2*data.Len() && !data.HasOffset()
}

// startInRowSpace moves the path to a ridge's solution, which the usual steps then only confirm.
func (path *Path) startInRowSpace(ctx context.Context, lambda float64) error {
	p := path.problem
	rows := path.standardisedRows()
	products := make([]float64, len(rows)*len(rows))
	err := kernel.Each(ctx, len(rows), func(_, i int) error {
		for j, other := range rows {
			products[i*len(rows)+j] = kernel.Dot(rows[i], other)
		}
		return nil
	})
	if err != nil {
		return err
	}
	factor, err := Independent(ctx, products, slices.Repeat([]bool{true}, len(rows)))
	if err != nil {
		return err
	}
	narrow := NewProblem(coordinates(p.Data.Observations, products, factor), p.Family)
	result, err := narrow.unscaledRidge(ctx, lambda)
	if err != nil {
		return err
	}
	weights := make([]float64, p.Size())
	slots, narrowSlots := len(p.Data.Slots), len(narrow.Data.Slots)
	for score := range p.Family.scores() {
		own := result.Weights[score*narrowSlots:][:narrowSlots]
		path.widen(weights[score*slots:][:slots], own, narrow.Data.Frame, rows, factor)
	}
	copy(weights[p.Family.scores()*slots:], result.Weights[p.Family.scores()*narrowSlots:]) // any thresholds
	path.at, err = p.Evaluate(ctx, weights, true)
	path.hessian = path.at.Hessian
	path.weights = slices.Clone(weights)
	path.iterations = result.Iterations
	return err
}

// standardisedRows returns each row's penalised slots over their spreads, with zeros for the others.
func (path *Path) standardisedRows() [][]float64 {
	data := path.problem.Data
	factors := make([]float64, len(data.Slots))
	for slot := 1; slot < len(factors); slot++ {
		if path.free[slot] {
			factors[slot] = 1 / path.spread[slot]
		}
	}
	block := data.NewBlock(1)
	rows := make([][]float64, data.Len())
	for i := range rows {
		rows[i] = make([]float64, len(factors))
		block.Load(data.Frame, data.Rows.Part(i, 1))
		block.AddTransposed(rows[i], []float64{1})
		floats.Mul(rows[i], factors)
	}
	return rows
}

// coordinates returns data whose rows have the given products with each other: those of the products' factor.
func coordinates(seen design.Observations, products []float64, factor *Factor) design.Data {
	var schema design.Schema
	frame := make(design.Frame, len(factor.Kept))
	for j := range frame {
		frame[j].Numbers = make([]float64, seen.Len())
		schema.Inputs = append(schema.Inputs, design.Input{Kind: table.Number})
		schema.Terms = append(schema.Terms, design.Term{design.PlainFactor(j, false)})
	}
	row := make([]float64, len(frame))
	for i := range seen.Len() {
		for j, kept := range factor.Kept {
			row[j] = products[i*seen.Len()+kept]
		}
		factor.forward(row, 0)
		for j, x := range row {
			frame[j].Numbers[i] = x
		}
	}
	seen.Rows = design.Rows{To: seen.Len()}
	return design.Data{Transform: design.NewTransform(schema), Frame: frame, Observations: seen}
}

// unscaledRidge penalises the weights as they stand.
func (p *Problem) unscaledRidge(ctx context.Context, lambda float64) (Result, error) {
	path, err := p.NewPath(ctx, 0)
	if err != nil {
		return Result{}, err
	}
	path.free = p.Estimable()
	for i := range path.spread {
		if p.SlotOf(i) > 0 {
			path.spread[i] = 1
		}
	}
	return path.Solve(ctx, lambda, Fine, nil)
}

// widen sets one score's weights to the combination of the rows that gives the same scores as the narrow weights.
func (path *Path) widen(wide, narrow []float64, frame design.Frame, rows [][]float64, factor *Factor) {
	scores := make([]float64, len(rows))
	for j, column := range frame {
		kernel.AddScaled(scores, narrow[1+j], column.Numbers)
	}
	for i, share := range factor.Solve(scores) {
		kernel.AddScaled(wide, share, rows[i])
	}
	wide[0] = narrow[0]
	for slot := 1; slot < len(wide); slot++ {
		if path.free[slot] {
			wide[slot] /= path.spread[slot]
		}
	}
}
