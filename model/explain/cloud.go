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
	c := &Cloud{Model: fit.Model, Table: fit.Dataset.Table, Frame: data.Frame, Observations: data.Observations}
	return c.completed(ctx)
}

// CloudOfTable returns the rows of any table that a model can score.
func CloudOfTable(ctx context.Context, m *model.Model, t *table.Table) (*Cloud, error) {
	frame, rows, err := m.Bind(t)
	if err != nil {
		return nil, err
	}
	unknown := design.Observations{Rows: rows, Classes: slices.Repeat([]int32{-1}, rows.Len())}
	c := &Cloud{Model: m, Table: t, Frame: frame, Observations: unknown}
	return c.completed(ctx)
}

// liveRows is the most rows that a moving picture shows.
const liveRows = 10_000

// CloudInTraining returns a sample of the rows of a fit that is still running, with no predictions.
func CloudInTraining(fit *model.Fit, m *model.Model) *Cloud {
	data := fit.Problem.Data
	return &Cloud{Model: m, Table: fit.Dataset.Table, Frame: data.Frame, Observations: data.Sample(liveRows)}
}

// Scored returns a cloud that has predictions: this one, or for one in training its rows as a model sees them.
func (c *Cloud) Scored(m *model.Model) *Cloud {
	if c.Predictions != nil {
		return c
	}
	scored := *c
	scored.Model = m
	_ = scored.score(context.Background()) // only cancelling fails
	return &scored
}

func (c *Cloud) completed(ctx context.Context) (*Cloud, error) {
	if err := c.score(ctx); err != nil {
		return nil, err
	}
	c.measureReach()
	return c, nil
}

func (c *Cloud) score(ctx context.Context) (err error) {
	c.Predictions, err = c.Model.Predict(ctx, c.Frame, c.Rows, model.WantScores)
	if err != nil || c.Len() == 0 || c.Model.Traits().ScorePerClass {
		return err
	}
	if err = c.findDirection(ctx); err != nil {
		return err
	}
	c.Across = make([]float64, c.Len())
	pass := c.Model.Transform().NewPass(c.Frame, c.Rows, 0)
	return pass.Run(ctx, func(v design.Visit) { v.Scores(c.Across[v.From:], c.direction) })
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

// findDirection finds the first principal component of the standardised terms, with the score regressed out.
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
		scores[i] = kernel.Dot(row, m.Weights[:slots])
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	scoreMean, scoreSD := standardise(scores)
	means, deviations := make([]float64, slots), make([]float64, slots)
	onScore, loading := make([]float64, slots), make([]float64, slots)
	for slot := range slots {
		term := terms.RawRowView(slot)
		means[slot], deviations[slot] = standardise(term)
		onScore[slot] = kernel.Dot(term, scores) / float64(len(scores))
		loading[slot] = 1 + math.Sin(float64(slot))/2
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

// measureReach learns how far rows lie from the centre, by Mahalanobis distance.
func (c *Cloud) measureReach() {
	const mostNumbers = 60
	if c.Model.Training == nil || c.Len() == 0 {
		return
	}
	for _, input := range ByImportance(c.Model) {
		if in := &c.Model.Inputs[input]; !in.IsCategory() && in.SD > 0 && len(c.numbers) < mostNumbers {
			c.numbers = append(c.numbers, input)
		}
	}
	if len(c.numbers) < 2 {
		return
	}
	sample := c.Sample(5000)
	rows := mat.NewDense(sample.Len(), len(c.numbers), nil)
	for i := range sample.Len() {
		value := func(input int) float64 { return c.Model.Transform().Value(c.Frame, input, sample.Rows.At(i)) }
		rows.SetRow(i, c.standardised(value))
	}
	var correlations mat.SymDense
	correlations.SymOuterK(1/float64(sample.Len()), rows.T())
	for i := range c.numbers {
		// Rounding a typed value must not count as leaving the data.
		correlations.SetSym(i, i, correlations.At(i, i)+1e-3)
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
	if c == nil || c.spread == nil {
		return false
	}
	return c.distance(c.standardised(func(input int) float64 { return values[input] })) > 1.1*c.reach
}

// SliceAgreement is the share of rows that a slice through a case, along some inputs, puts on their own side of the
// boundary. It is that of the predicted class that fares worst, so that a common class cannot hide a rare one's.
func (c *Cloud) SliceAgreement(through model.Case, inputs []int, cutoff float64) float64 {
	count := min(c.Len(), 1000)
	at := func(i int) int { return i * c.Len() / count }
	value := func(position, row int) float64 { return c.Value(inputs[position], at(row)) }
	sliced := Varying(c.Model, through, inputs, count, value, 0)
	agreeing, all := map[int]float64{}, map[int]float64{}
	for i := range count {
		class := c.Predictions.Class(at(i), cutoff)
		all[class]++
		if sliced.Class(i, cutoff) == class {
			agreeing[class]++
		}
	}
	worst := 1.0
	for class, rows := range all {
		worst = min(worst, agreeing[class]/rows)
	}
	return worst
}

// Under returns some of the rows as another model of the same inputs sees them, such as one from earlier in training.
func (c *Cloud) Under(m *model.Model) *Cloud {
	positions := make([]int32, min(c.Len(), liveRows))
	other := *c
	other.Model, other.Across = m, nil
	for i := range positions {
		positions[i] = int32(i * c.Len() / len(positions))
		if c.Across != nil {
			other.Across = append(other.Across, c.Across[positions[i]])
		}
	}
	other.Observations = c.Pick(positions)
	// Only cancelling fails.
	other.Predictions, _ = m.Predict(context.Background(), c.Frame, other.Rows, model.WantScores)
	return &other
}
