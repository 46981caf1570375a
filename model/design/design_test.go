package design_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"logitlab/model/design"
	"logitlab/model/table"
	"logitlab/model/testkit"
)

func everyRow(data *table.Table) design.Observations {
	seen := design.Observations{Rows: design.Rows{To: data.Rows}, Classes: make([]int32, data.Rows)}
	for i := range seen.Classes {
		seen.Classes[i] = int32(i % 2)
	}
	return seen
}

func learn(t *testing.T, plan design.Plan, seen design.Observations) design.Data {
	t.Helper()
	data, err := design.Learn(t.Context(), plan, seen, seen)
	testkit.Check(t, err)
	return data
}

// mixed has a term of every sort: year, size with two columns, age with two codes, and two categories.
func mixed(t *testing.T, scaling design.Scaling) design.Data {
	data := testkit.Drawn(t, 1, "year,size,age,site,sex", 700, func(_ int, random *rand.Rand) []any {
		return []any{1990 + random.IntN(30), 1 + random.ExpFloat64(), 20 + random.IntN(50),
			[]string{"a", "b", "c"}[random.IntN(3)], []string{"f", "m"}[random.IntN(2)]}
	})
	year := design.PlainFactor(0, false)
	size := &design.Factor{Input: 1, Basis: design.Spline{Count: 3}}
	age := &design.Factor{Input: 2, Basis: design.Bins{Cuts: []float64{45}}}
	site, sex := design.PlainFactor(3, true), design.PlainFactor(4, true)
	interactions := []design.Term{{age, year, site}, {site, sex}, {size, sex}}
	terms, err := design.TermsOf([]*design.Factor{year, size, age, site, sex}, 2, interactions)
	testkit.Check(t, err)
	plan := design.Plan{Columns: data.Columns, Terms: terms, Scaling: scaling}
	plan.References = map[string]string{"site": "b"}
	return learn(t, plan, everyRow(data))
}

// matrixOf returns the value of every slot in every row.
func matrixOf(t *testing.T, transform *design.Transform, data design.Data) *mat.Dense {
	x := mat.NewDense(data.Len(), len(transform.Slots), nil)
	for slot := range transform.Slots {
		unit, column := make([]float64, len(transform.Slots)), make([]float64, data.Len())
		unit[slot] = 1
		score := func(v design.Visit) { v.Scores(column[v.From:], unit) }
		testkit.Check(t, transform.NewPass(data.Frame, data.Rows, 0).Run(t.Context(), score))
		x.SetCol(slot, column)
	}
	return x
}

func randomVector(size int) []float64 {
	random, vector := rand.New(rand.NewPCG(2, 2)), make([]float64, size)
	for i := range vector {
		vector[i] = random.NormFloat64()
	}
	return vector
}

// Expected values: the definition of each slot, from its name.
func TestASlotHoldsWhatItsNameSays(t *testing.T) {
	data := mixed(t, design.Raw)
	x := matrixOf(t, data.Transform, data)
	when := func(holds bool, value float64) float64 {
		if holds {
			return value
		}
		return 0
	}
	knots := data.Terms[1][0].Basis.(design.Spline).Knots
	// Harrell's Regression Modeling Strategies, equation 2.25, over the square of the knots' span as in rms.
	bend := func(x float64) float64 {
		cube := func(knot int) float64 { return math.Pow(max(0, x-knots[knot]), 3) }
		span, last := knots[2]-knots[0], knots[2]-knots[1]
		return (cube(0) - cube(1)*span/last + cube(2)*(knots[1]-knots[0])/last) / (span * span)
	}
	for row := range 50 {
		value := func(input int) float64 { return data.Value(data.Frame, input, row) }
		for name, want := range map[string]float64{
			"(Intercept)":                 1,
			"year^2":                      value(0) * value(0),
			"year:size":                   value(0) * value(1),
			"size':sex=m":                 when(value(4) == 1, bend(value(1))),
			"age=45 and over:year:site=c": when(value(2) >= 45 && value(3) == 2, value(0)),
			"age=under 45:year:site=a":    when(value(2) < 45 && value(3) == 0, value(0)),
			"site=a:sex=m":                when(value(3) == 0 && value(4) == 1, 1),
		} {
			slot := slices.IndexFunc(data.Slots, func(s design.Slot) bool { return s.Name == name })
			testkit.Near(t, name, x.At(row, slot), want, 1e-14)
		}
	}
}

// Expected values: gonum's products of the whole matrix.
func TestABlockMultipliesLikeItsMatrix(t *testing.T) {
	data := mixed(t, design.Robust)
	data = data.With(data.Sample(200))
	x, slots := matrixOf(t, data.Transform, data), len(data.Slots)
	compact, err := data.Compact(t.Context())
	testkit.Check(t, err)
	block, weights := data.NewBlock(data.Len()), randomVector(data.Len())
	block.Load(compact.Frame, compact.Rows)

	var wantGram, wantQuadratic mat.Dense
	wantGram.Product(x.T(), mat.NewDiagDense(len(weights), weights), x)
	gram, gotGram := data.NewGram(make([]float64, data.GramSize())), make([]float64, slots*slots)
	gram.Add(block, weights, block.NewGramScratch())
	gram.Store(gotGram, slots, 1)
	if !floats.EqualApprox(gotGram, wantGram.RawMatrix().Data, 1e-10) {
		t.Error("X'WX differs")
	}

	wantQuadratic.Product(x, &wantGram, x.T())
	quadratic := make([]float64, data.Len())
	block.Quadratic(quadratic, gotGram, slots)
	for row, got := range quadratic {
		testkit.Near(t, "x'Mx", got, wantQuadratic.At(row, row), 1e-9)
	}

	transposed := make([]float64, slots)
	first, second := block.Slice(0, 77), block.Slice(77, block.N)
	first.AddTransposed(transposed, weights)
	second.AddTransposed(transposed, weights[77:])
	if !floats.EqualApprox(transposed, gotGram[:slots], 1e-10) {
		t.Error("X'w differs")
	}
}

func TestReportedWeightsGiveTheSameScoresWithoutCentring(t *testing.T) {
	data := mixed(t, design.Robust)
	centred, plain := matrixOf(t, data.Unscaled(), data), matrixOf(t, data.Uncentred(), data)
	weights := randomVector(len(data.Slots))
	var reported []float64
	for _, combination := range data.ReportedWeights() {
		reported = append(reported, combination.Of(weights))
	}
	values := data.ReportedValues()
	for row := 1; row < 20; row++ {
		want := floats.Dot(centred.RawRowView(row), weights)
		testkit.Near(t, "the score", floats.Dot(plain.RawRowView(row), reported), want, 1e-8)
		for slot, combination := range values {
			change := combination.Of(centred.RawRowView(row)) - combination.Of(centred.RawRowView(0))
			testkit.Near(t, data.Slots[slot].Name, change, plain.At(row, slot)-plain.At(0, slot), 1e-8)
		}
	}
}

func TestOnlySomeScalingsCentreBeforeMultiplying(t *testing.T) {
	for scaling, centres := range map[design.Scaling]bool{design.Centred: true, design.Standardised: false} {
		data := mixed(t, scaling)
		x := matrixOf(t, data.Transform, data)
		square := slices.IndexFunc(data.Slots, func(s design.Slot) bool { return s.Name == "year^2" })
		column := mat.Col(nil, square, x)
		testkit.Near(t, "the mean", floats.Sum(column)/700, 0, 1e-9)
		testkit.Near(t, "the variance", floats.Dot(column, column)/700, 1, 1e-9)
		if correlation := floats.Dot(column, mat.Col(nil, 1, x)) / 700; (correlation < 0.2) != centres {
			t.Errorf("under scaling %d, year and its square have the correlation %v", scaling, correlation)
		}
	}
}

func TestCentringIsEntangledOnlyWithADroppedPartOfAKeptProduct(t *testing.T) {
	data := mixed(t, design.Robust)
	for dropped, want := range map[string]string{"": "[]", "year^2": "[]", "sex=m": "[1 4]"} {
		var kept []bool
		for _, slot := range data.Slots {
			kept = append(kept, !slot.Reference && slot.Name != dropped)
		}
		if got := fmt.Sprint(data.Entangled(kept)); got != want {
			t.Errorf("without %q, got %s, want %s", dropped, got, want)
		}
	}
}

func TestTermsAreKeyedByNamesAndReadByLabels(t *testing.T) {
	data := mixed(t, design.Robust)
	data.Inputs[0].Label, data.Inputs[0].Unit = "Built", "AD"
	data.Inputs[3].Label = "Place"
	year, site := data.Terms[0][0], data.Terms[3][0]
	for got, want := range map[string]string{
		data.TermName(design.Term{year, year, site}):                "year^2:site",
		data.Caption(design.Term{year, year, site}, []int{0, 0, 2}): "Built² × [Place = c]",
		data.Caption(design.Term{year}, []int{0}):                   "Built (AD)",
		data.Readable(design.Term{year}, nil):                       "Built",
		data.Caption(design.Term{site}, []int{0}):                   "Place: a vs b",
		data.Unlabelled().Caption(design.Term{site}, []int{0}):      "site: a vs b",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFactorsSpreadsFollowItsInput(t *testing.T) {
	number := design.Input{Kind: table.Number, Min: 0, Max: 10, SD: 3}
	category := design.Input{Kind: table.Category, Levels: []string{"a", "b"}, Counts: []float64{80, 20}}
	got := slices.Concat(design.PlainFactor(0, false).Spreads(&number), design.PlainFactor(0, true).Spreads(&category))
	if !floats.EqualApprox(got, []float64{3, 0.4, 0.4}, 1e-12) {
		t.Errorf("got %v", got)
	}
}

func TestTooManyTermsAreRefused(t *testing.T) {
	var factors []*design.Factor
	for input := range 30 {
		factors = append(factors, design.PlainFactor(input, false))
	}
	_, err := design.TermsOf(factors, 4, nil)
	testkit.Refuses(t, err, "lower the degree")
}

func TestASchemaFromOutsideIsChecked(t *testing.T) {
	testkit.Check(t, mixed(t, design.Robust).Check())
	for cause, damage := range map[string]func(*design.Schema){
		"no terms":             func(s *design.Schema) { s.Terms = nil },
		"name of its own":      func(s *design.Schema) { s.Inputs[1].Name = "year" },
		"description of year":  func(s *design.Schema) { s.Inputs[0].SD = -1 },
		"description of site":  func(s *design.Schema) { s.Inputs[3].FillLevel = new(3) },
		"is not there":         func(s *design.Schema) { s.Terms[0][0].Input = 9 },
		"has no levels":        func(s *design.Schema) { s.Terms[3][0].Input = 0 },
		"a number's shape":     func(s *design.Schema) { s.Terms[0][0].Input = 3 },
		"has no factors":       func(s *design.Schema) { s.Terms[1] = nil },
		"a category by itself": func(s *design.Schema) { s.Terms[3] = slices.Repeat(s.Terms[3], 2) },
		"centring of year":     func(s *design.Schema) { s.Terms = slices.Delete(s.Terms, 1, 2) },
		"centring of size":     func(s *design.Schema) { s.Terms[1][0].Origins = []float64{1} },
	} {
		schema := mixed(t, design.Robust).Schema
		damage(&schema)
		testkit.Refuses(t, schema.Check(), cause)
	}
}
