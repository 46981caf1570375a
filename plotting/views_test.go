package plotting_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logitlab/model"
	"logitlab/model/explain"
	"logitlab/model/table"
	"logitlab/model/testkit"
	"logitlab/plotting"
)

// manyClasses is a fit in which each class has a feature of its own, so that no two features tell them all apart.
func manyClasses(t *testing.T, classes int) *model.Fit {
	names := strings.Split("abcdefg", "")[:classes]
	data := testkit.Drawn(t, 1, strings.Join(names, ",")+",y", 60*classes, func(row int, random *rand.Rand) []any {
		var cells []any
		for feature := range classes {
			value := random.NormFloat64()
			if feature == row%classes {
				value += 1.5
			}
			cells = append(cells, value)
		}
		return append(cells, names[row%classes])
	})
	return testkit.Fit(t, data, model.Spec{Target: "y", Features: names})
}

// placesOf finds the points that can be clicked, and the middle of where each one can.
func placesOf(picture *plotting.Picture) map[int][2]float64 {
	sums, counts := map[int][2]float64{}, map[int]float64{}
	size := picture.Image.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			if spot := picture.At(float64(x)/float64(size.X), float64(y)/float64(size.Y)); spot.Point >= 0 {
				sums[spot.Point] = [2]float64{sums[spot.Point][0] + spot.X, sums[spot.Point][1] + spot.Y}
				counts[spot.Point]++
			}
		}
	}
	for point, sum := range sums {
		sums[point] = [2]float64{sum[0] / counts[point], sum[1] / counts[point]}
	}
	return sums
}

// Expected values: class k's sector is centred k/K of a turn from the top, and the distance from its nearer border
// is the log of the two highest probabilities' ratio, times the sine of the sector's angle.
func TestEachRowOfManyClassesLiesInItsPredictedRegionByItsLead(t *testing.T) {
	for _, classes := range []int{3, 4, 7} {
		figure := boundaryOf(t, manyClasses(t, classes), plotting.View{})
		figure.View = plotting.DefaultView(figure.Model, figure.Cloud)
		picture := plotting.Page{Palette: plotting.Light, Width: 900, Height: 900, Density: 1}.Render(figure)
		places, sector := placesOf(picture), 2*math.Pi/float64(classes)
		if !figure.Projected || len(places) < 50*classes {
			t.Fatalf("%d classes open on %+v, with %d points", classes, figure.View, len(places))
		}
		slack := 0.012 * (picture.X.Max - picture.X.Min)
		for row, at := range places {
			var probabilities []float64
			for _, column := range figure.Cloud.Predictions.Probabilities {
				probabilities = append(probabilities, column[row])
			}
			slices.Sort(probabilities)
			lead := math.Log(probabilities[classes-1] / probabilities[classes-2])
			middle := sector * float64(figure.Cloud.Predictions.Class(row, 0))
			offCentre := math.Abs(math.Remainder(math.Atan2(at[0], at[1])-middle, 2*math.Pi))
			inside := math.Hypot(at[0], at[1]) * math.Sin(sector/2-offCentre)
			if math.Abs(inside-lead*math.Sin(sector)) > slack {
				t.Errorf("of %d classes, row %d leads by %v but lies %v inside", classes, row, lead, inside)
			}
		}
	}
}

func TestARunInProgressIsProjectedToo(t *testing.T) {
	ordered := model.Spec{Target: "grade", Features: testkit.Numbers(3), Ordinal: true}
	ordinal := testkit.Fit(t, testkit.Table(t, testkit.MadeUp(1, 200, 3, 1)), ordered)
	for _, fit := range []*model.Fit{manyClasses(t, 4), ordinal} {
		figure := boundaryOf(t, fit, plotting.View{Projected: true})
		figure.Mistakes = false
		finished := screen.Render(figure).Image.Pix
		figure.Cloud = explain.CloudInTraining(fit, fit.ModelAt(fit.Trace[0].Weights))
		if !bytes.Equal(screen.Render(figure).Image.Pix, finished) {
			t.Errorf("a %s model's last step differs from its result", fit.Kind)
		}
	}
}

func TestASliceThatMisplacesARareClassIsNotOffered(t *testing.T) {
	data := testkit.Drawn(t, 1, "a,b,town,y", 1000, func(row int, random *rand.Rand) []any {
		town, chance := "Ayr", 0.02
		if row%40 == 0 {
			town, chance = "Bude", 0.9
		}
		return []any{random.NormFloat64(), random.NormFloat64(), town, random.Float64() < chance}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b", "town"}})
	if view := plotting.DefaultView(fit.Model, boundaryOf(t, fit, plotting.View{}).Cloud); !view.Projected {
		t.Errorf("it opens on %+v", view)
	}
}

// Expected values: the table is saturated, so the model's mean for each town is its rate, 25% and 75%.
// The slice has 10% or 40% in Ayr, and 60% or 90% in Bude.
func TestObservedRatesAreSetAgainstTheModelOfTheSameRows(t *testing.T) {
	data := testkit.Table(t, "town,sex,n,y\nAyr,f,10,1\nAyr,f,90,0\nAyr,m,40,1\nAyr,m,60,0\n"+
		"Bude,f,60,1\nBude,f,40,0\nBude,m,90,1\nBude,m,10,0\n")
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"town", "sex"}, Weights: "n"})
	picture := screen.Render(boundaryOf(t, fit, plotting.View{Y: plotting.Probability}))
	var drawn [2]int
	for _, mark := range marksOf(picture) {
		town := math.Round(mark.X)
		isBesideTheRate := math.Abs(mark.X-town) > 0.05 && mark.Y > 0.1 && mark.Y < 0.9
		if isBesideTheRate {
			testkit.Near(t, "the model's mean less the rate", mark.Y-0.25-town/2, 0, 0.02)
			drawn[int(town)]++
		}
	}
	if min(drawn[0], drawn[1]) < 5 {
		t.Errorf("the model's means have %v pixels", drawn)
	}
}

func TestOnlyVeryDifferentCostsNeedALogScale(t *testing.T) {
	steady, wild := costOf(0.69, 0.3, 0.2), costOf(0.69, 40, 12, 0.2)
	beside := func(figure, other plotting.Cost) plotting.Cost {
		figure.Earlier = []plotting.Run{other.Run}
		return figure
	}
	for i, figure := range []plotting.Cost{wild, beside(steady, wild), beside(wild, steady)} {
		if !figure.NeedsLogScale() {
			t.Errorf("figure %d keeps a plain scale", i)
		}
	}
	for i, figure := range []plotting.Cost{costOf(), costOf(0.69, 0.001), beside(steady, costOf(0.69, 0.5))} {
		if figure.NeedsLogScale() {
			t.Errorf("figure %d gets a log scale", i)
		}
	}
}

func TestEveryLevelOfAnAxisHasItsName(t *testing.T) {
	jobs := strings.Fields("admin baker clerk driver editor farmer guard hatter idler joiner keeper lawyer")
	tableOf := func(levels int) *table.Table {
		return testkit.Drawn(t, 1, "job,y", 240, func(row int, random *rand.Rand) []any {
			return []any{jobs[row%levels], random.IntN(2)}
		})
	}
	shows := func(page plotting.Page, figure plotting.Figure, names []string) {
		var svg strings.Builder
		testkit.Check(t, page.WriteSVG(&svg, figure))
		for _, name := range names {
			if !strings.Contains(svg.String(), ">"+name+"<") {
				t.Errorf("a %T lacks %s", figure, name)
			}
		}
	}
	panel := plotting.Page{Palette: plotting.Light, Width: 220, Height: 150, Density: 1}
	shows(panel, plotting.Histogram{Column: tableOf(8).Columns[0]}, jobs[:8])
	grades := testkit.Table(t, "grade,y\n13,1\n14,0\n15,1\n18,0\n").Columns[0]
	shows(panel, plotting.Histogram{Column: grades}, strings.Fields("13 14 15 16 17 18"))
	fit := testkit.Fit(t, tableOf(12), model.Spec{Target: "y", Features: []string{"job"}})
	shows(screen, boundaryOf(t, fit, plotting.View{Y: plotting.Probability}), jobs)
}

func TestARareClassShowsAmongVeryManyPoints(t *testing.T) {
	// One spot has the common class alone. At the other, a tenth of the rows are of the rare class.
	data := testkit.Drawn(t, 1, "a,b,y", 20_000, func(row int, _ *rand.Rand) []any {
		return []any{float64(row%10/9) + 0.5, float64(row/100%2) + 0.5, row%100 == 99}
	})
	fit := testkit.Fit(t, data, model.Spec{Target: "y", Features: []string{"a", "b"}})
	figure := boundaryOf(t, fit, plotting.View{Y: 1})
	figure.Mistakes = false
	picture := screen.Render(figure)
	orange := 0
	for y := 80; y < 300; y++ {
		for x := 210; x < 420; x++ {
			if c := picture.Image.RGBAAt(x, y); int(c.R) > int(c.B)+100 {
				orange++
			}
		}
	}
	if orange == 0 {
		t.Error("the rare class does not show")
	}
}
