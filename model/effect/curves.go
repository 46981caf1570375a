package effect

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/infer"
	"logitlab/model/kernel"
)

// NoInput stands for an input where curves are not split by any.
const NoInput = -1

// Curves is how something changes along one input, with a line for each stated value of another.
type Curves struct {
	Along *design.Input
	// X holds the input's values. Names is set if they are separate ones, and names each.
	X     []float64
	Names []string
	Lines []Line
	// Reference names the value that a curve of odds ratios compares with.
	Reference string
}

// Line has a value for each X. Its 95% limits are NaN where there are none.
type Line struct {
	Name             string
	Value, Low, High []float64
}

func (l *Line) add(value, low, high float64) {
	l.Value = append(l.Value, value)
	l.Low = append(l.Low, low)
	l.High = append(l.High, high)
}

// newCurves lays out the values along an input, and returns the other's value for each line.
func (p *Probe) newCurves(along, split int) (c Curves, held []float64) {
	const points, mostLevels, mostLines = 81, 40, 6
	f := p.features[along]
	c.Along = f.Input
	if f.isContinuous && !f.hasFewValues() {
		c.X = floats.Span(make([]float64, points), f.ends[0], f.ends[1])
	} else {
		for _, position := range f.commonest(mostLevels) {
			c.X = append(c.X, f.stated[position].value)
			c.Names = append(c.Names, f.shown(f.stated[position]))
		}
	}
	if split == NoInput {
		c.Lines = []Line{{}}
		return c, []float64{math.NaN()}
	}
	other := p.features[split]
	for _, position := range other.commonest(mostLines) {
		c.Lines = append(c.Lines, Line{Name: other.Title() + " = " + other.withUnit(position)})
		held = append(held, other.stated[position].value)
	}
	return c, held
}

// commonest returns the positions of at most so many stated values, in order: a category's commonest, or else
// some from end to end.
func (f *feature) commonest(most int) []int {
	all := f.occurring()
	if len(all) <= most {
		return all
	}
	if !f.IsCategory() {
		spread := make([]int, most)
		for i := range spread {
			spread[i] = all[i*(len(all)-1)/(most-1)]
		}
		return spread
	}
	cases := func(position int) float64 { return f.Counts[int(f.stated[position].value)] }
	slices.SortStableFunc(all, func(a, b int) int { return int(math.Round(cases(b) - cases(a))) })
	return slices.Sorted(slices.Values(all[:most]))
}

// Probabilities returns the mean probability of a class, were every case to have each value of one input, and of
// another if there is a split. The bands are by the delta method, on the log-odds scale.
func (p *Probe) Probabilities(ctx context.Context, along, split, class int) (Curves, error) {
	const rowsForMeans, stepsForErrors = 10_000, 5e7
	curves, held := p.newCurves(along, split)
	var settings []setting
	for _, other := range held {
		for _, x := range curves.X {
			settings = append(settings, both(along, x, other))
		}
	}
	v := p.vary(slices.DeleteFunc([]int{along, split}, func(input int) bool { return input == NoInput })...)
	rows, err := p.populationOf(ctx, p.fit.Problem.Data.Sample(rowsForMeans))
	if err != nil {
		return curves, err
	}
	means, err := v.means(ctx, rows, settings)
	if err != nil {
		return curves, err
	}
	var gradients [][][]float64
	if size := p.rowsForGradients(len(settings), stepsForErrors); size > 0 {
		if rows, err = p.populationOf(ctx, p.fit.Problem.Data.Sample(min(size, rowsForMeans))); err != nil {
			return curves, err
		}
		gradients, err = v.gradients(ctx, rows, settings, p.Transform().NewBlock(blockRows))
	}
	column := class - (len(p.Classes) - len(means[0]))
	for at := range settings {
		chance, margin := means[at][column], math.NaN()
		if gradients != nil {
			margin = model.Z95 * math.Sqrt(max(0, p.Variance(gradients[at][column]))) / (chance * (1 - chance))
		}
		logOdds := math.Log(chance / (1 - chance))
		curves.Lines[at/len(curves.X)].add(chance, kernel.Sigmoid(logOdds-margin), kernel.Sigmoid(logOdds+margin))
	}
	return curves, err
}

func both(along int, x, other float64) setting {
	return func(input, _ int, _ float64) float64 {
		if input == along {
			return x
		}
		return other
	}
}

// RatioCurves returns a score's odds ratio along an input against its usual value, within each stated value of a
// partner if there is a split. Any other partners are at their typical values.
func (p *Probe) RatioCurves(ctx context.Context, along, split, score int) (Curves, error) {
	curves, held := p.newCurves(along, split)
	f := p.features[along]
	curves.Reference = f.shown(f.stated[f.reference])
	inputs := []int{along}
	if split != NoInput {
		inputs = append(inputs, split)
	}
	c := newContraster(p.Model, p.fit, inputs)
	estimator := infer.NewEstimator(p.Model)
	for line := range curves.Lines {
		for _, x := range curves.X {
			ratio := noRatio()
			if combination := c.between(f.usual(), x, held[line:][:len(inputs)-1]); combination != nil {
				estimate, err := estimator.Of(ctx, c.forScore(combination, score))
				if err != nil {
					return curves, err
				}
				ratio = ratioOf(estimate)
			}
			curves.Lines[line].add(float64(ratio.Value), float64(ratio.Low), float64(ratio.High))
		}
	}
	return curves, nil
}
