package explain

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/kernel"
	"logitlab/model/table"
)

// Cloud is a table's rows as a model sees them, ready to draw. It is never changed once made.
type Cloud struct {
	Model *model.Model
	Table *table.Table
	Frame design.Frame
	// Observations has a class of -1 where the table does not tell the class.
	design.Observations
	Predictions *model.Predictions
	// Across is each observation's place along the strongest direction that the score leaves over.
	// A multinomial model's is nil.
	Across []float64

	direction []float64
	// spread is the Cholesky factor of the correlations of the numbers, and reach the farthest that rows lie by it.
	numbers []int
	spread  *mat.Cholesky
	reach   float64
}

// CloudOfFit returns the rows that a model was trained on.
func CloudOfFit(ctx context.Context, fit *model.Fit) (*Cloud, error) {
	data := fit.Problem.Data
	return newCloud(ctx, &Cloud{Model: fit.Model, Table: fit.Dataset.Table, Frame: data.Frame, Observations: data.Observations})
}

// CloudOfTable returns the rows of any table that a model can score.
func CloudOfTable(ctx context.Context, m *model.Model, t *table.Table) (*Cloud, error) {
	frame, rows, err := m.Bind(t)
	if err != nil {
		return nil, err
	}
	return newCloud(ctx, &Cloud{Model: m, Table: t, Frame: frame, Observations: design.Observations{Rows: rows, Classes: slices.Repeat([]int32{-1}, rows.Len())}})
}

// liveRows is the most rows that a moving picture shows.
const liveRows = 10_000

// CloudInTraining returns a sample of the rows of a fit that is still running, with no predictions.
func CloudInTraining(fit *model.Fit, m *model.Model) *Cloud {
	data := fit.Problem.Data
	return &Cloud{Model: m, Table: fit.Dataset.Table, Frame: data.Frame, Observations: data.Sample(liveRows)}
}

func newCloud(ctx context.Context, c *Cloud) (_ *Cloud, err error) {
	if c.Predictions, err = c.Model.Predict(ctx, c.Frame, c.Rows, model.WantScores); err != nil || c.Len() == 0 {
		return c, err
	}
	c.measureReach()
	if c.Model.Traits().ScorePerClass {
		return c, nil
	}
	if err = c.findDirection(ctx); err != nil {
		return nil, err
	}
	c.Across, err = c.project(ctx, c.Rows, c.direction)
	return c, err
}

// Value returns an input's value in an observation.
func (c *Cloud) Value(input, observation int) float64 {
	return c.Model.Transform().Value(c.Frame, input, c.Rows.At(observation))
}

// Case returns all of an observation's values.
func (c *Cloud) Case(observation int) model.Case {
	values := make(model.Case, len(c.Model.Inputs))
	for input := range values {
		values[input] = c.Value(input, observation)
	}
	return values
}

// AcrossOf returns a case's place along the same direction as Across.
func (c *Cloud) AcrossOf(values model.Case) float64 {
	return kernel.Dot(c.Model.SlotValues(values), c.direction)
}

func (c *Cloud) project(ctx context.Context, rows design.Rows, direction []float64) ([]float64, error) {
	along := make([]float64, rows.Len())
	return along, c.Model.Transform().NewPass(c.Frame, rows, 0).Run(ctx, func(v design.Visit) { v.Scores(along[v.From:], direction) })
}

// findDirection finds the first principal component of the standardised terms once the score is regressed out of them.
func (c *Cloud) findDirection(ctx context.Context) error {
	m, slots := c.Model, len(c.Model.Centres)
	sample := c.Sample(max(200, min(2000, 400_000/slots)))
	terms, scores := mat.NewDense(slots, sample.Len(), nil), make([]float64, sample.Len())
	for i := range sample.Len() {
		values := make(model.Case, len(m.Inputs))
		for input := range values {
			values[input] = m.Transform().Value(c.Frame, input, sample.Rows.At(i))
		}
		row := m.SlotValues(values)
		terms.SetCol(i, row)
		if scores[i] = kernel.Dot(row, m.Weights[:slots]); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	scoreMean, scoreSD := standardise(scores)
	means, deviations, onScore, loading := make([]float64, slots), make([]float64, slots), make([]float64, slots), make([]float64, slots)
	for slot := range slots {
		term := terms.RawRowView(slot)
		means[slot], deviations[slot] = standardise(term)
		onScore[slot], loading[slot] = kernel.Dot(term, scores)/float64(len(scores)), 1+math.Sin(float64(slot))/2
		kernel.AddScaled(term, -onScore[slot], scores)
	}
	component := make([]float64, len(scores))
	for range 40 {
		clear(component)
		for slot, weight := range loading {
			kernel.AddScaled(component, weight, terms.RawRowView(slot))
		}
		for slot := range loading {
			loading[slot] = kernel.Dot(component, terms.RawRowView(slot))
		}
		floats.Scale(1/max(1e-300, floats.Norm(loading, 2)), loading)
	}
	c.direction = floats.DivTo(make([]float64, slots), loading, deviations)
	alongScore := kernel.Dot(loading, onScore) / scoreSD
	c.direction[0] = alongScore*scoreMean - kernel.Dot(c.direction, means)
	kernel.AddScaled(c.direction, -alongScore, m.Weights[:slots])
	return ctx.Err()
}

// standardise works in place. A constant has a deviation of 1.
func standardise(values []float64) (mean, deviation float64) {
	var moments kernel.Moments
	moments.Add(values, nil)
	if deviation = moments.SD(); !(deviation > 1e-12*math.Abs(moments.Mean)) {
		deviation = 1
	}
	kernel.Standardise(values, values, moments.Mean, 1/deviation)
	return moments.Mean, deviation
}

// measureReach learns how far rows lie from the centre, allowing for how the numbers go together (Mahalanobis distance).
func (c *Cloud) measureReach() {
	const mostNumbers = 60
	for _, input := range ByImportance(c.Model) {
		if in := &c.Model.Inputs[input]; !in.IsCategory() && in.SD > 0 && len(c.numbers) < mostNumbers && c.Model.Training != nil {
			c.numbers = append(c.numbers, input)
		}
	}
	if len(c.numbers) < 2 {
		return
	}
	sample := c.Sample(5000)
	rows := mat.NewDense(sample.Len(), len(c.numbers), nil)
	for i := range sample.Len() {
		rows.SetRow(i, c.standardised(func(input int) float64 { return c.Model.Transform().Value(c.Frame, input, sample.Rows.At(i)) }))
	}
	var correlations mat.SymDense
	correlations.SymOuterK(1/float64(sample.Len()), rows.T())
	for i := range c.numbers {
		correlations.SetSym(i, i, correlations.At(i, i)+1e-3) // rounding a typed value must not count as leaving the data
	}
	if spread := new(mat.Cholesky); spread.Factorize(&correlations) {
		c.spread = spread
		for i := range sample.Len() {
			c.reach = max(c.reach, c.distance(rows.RawRowView(i)))
		}
	}
}

func (c *Cloud) standardised(value func(input int) float64) []float64 {
	row := make([]float64, len(c.numbers))
	for i, input := range c.numbers {
		row[i] = (value(input) - c.Model.Inputs[input].Mean) / c.Model.Inputs[input].SD
	}
	return row
}

func (c *Cloud) distance(row []float64) float64 {
	var solved mat.VecDense
	_ = c.spread.SolveVecTo(&solved, mat.NewVecDense(len(row), row)) // the ridge keeps it well conditioned
	return kernel.Dot(solved.RawVector().Data, row)
}

// IsUnusual reports a case whose numbers, taken together, lie farther out than those of the training rows.
func (c *Cloud) IsUnusual(values model.Case) bool {
	return c != nil && c.spread != nil && c.distance(c.standardised(func(input int) float64 { return values[input] })) > 1.1*c.reach
}

// SliceAgreement is the share of rows that a slice through a case, along some inputs, puts on their own side of the boundary.
func (c *Cloud) SliceAgreement(through model.Case, inputs []int, cutoff float64) float64 {
	count := min(c.Len(), 1000)
	at := func(i int) int { return i * c.Len() / count }
	sliced, agreeing := Varying(c.Model, through, inputs, count, func(position, row int) float64 { return c.Value(inputs[position], at(row)) }, 0), 0.0
	for i := range count {
		if sliced.Class(i, cutoff) == c.Predictions.Class(at(i), cutoff) {
			agreeing++
		}
	}
	return agreeing / float64(count)
}

// Under returns some of the rows as another model with the same inputs sees them, such as one from earlier in training.
func (c *Cloud) Under(m *model.Model) *Cloud {
	positions := make([]int32, min(c.Len(), liveRows))
	other := *c
	other.Model, other.Across = m, nil
	for i := range positions {
		if positions[i] = int32(i * c.Len() / len(positions)); c.Across != nil {
			other.Across = append(other.Across, c.Across[positions[i]])
		}
	}
	other.Observations = c.Pick(positions)
	other.Predictions, _ = m.Predict(context.Background(), c.Frame, other.Rows, model.WantScores) // only cancelling fails
	return &other
}
