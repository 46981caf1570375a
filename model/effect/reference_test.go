package effect_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"logitlab/model"
	"logitlab/model/design"
	"logitlab/model/effect"
	"logitlab/model/testkit"
)

// equalsR takes its expected values from R, by testdata/reference.R.
func equalsR(t *testing.T, name string, tolerance float64, got ...model.Figure) {
	t.Helper()
	text, err := os.ReadFile("testdata/reference.json")
	testkit.Check(t, err)
	var all map[string][]float64
	testkit.Check(t, json.Unmarshal(text, &all))
	if len(all[name]) != len(got) {
		t.Fatalf("%s has %d values, not %d", name, len(all[name]), len(got))
	}
	for i, want := range all[name] {
		testkit.Near(t, fmt.Sprint(name, " ", i), got[i], want, tolerance)
	}
}

func noProgress(float64) {}

func probeOf(t *testing.T, fit *model.Fit, per map[string]float64) *effect.Probe {
	probe, err := effect.NewProbe(t.Context(), fit, per)
	testkit.Check(t, err)
	return probe
}

func ratiosOf(t *testing.T, probe *effect.Probe) []effect.OddsRatio {
	ratios, err := probe.OddsRatios(t.Context(), nil)
	testkit.Check(t, err)
	ratios, err = probe.WithCrude(t.Context(), ratios, noProgress)
	testkit.Check(t, err)
	return ratios
}

func ratioAt(t *testing.T, ratios []effect.OddsRatio, feature, change, within string) effect.OddsRatio {
	t.Helper()
	at := slices.IndexFunc(ratios, func(r effect.OddsRatio) bool {
		return r.Feature == feature && r.Name == change && r.Within == within
	})
	if at < 0 {
		t.Fatalf("there is no ratio of %s %s within %q in %+v", feature, change, within, ratios)
	}
	return ratios[at]
}

func averageAt(t *testing.T, probe *effect.Probe, change, class string) effect.Average {
	t.Helper()
	averages, err := probe.Averages(t.Context(), noProgress)
	testkit.Check(t, err)
	at := slices.IndexFunc(averages, func(a effect.Average) bool { return a.Name == change && a.Class == class })
	if at < 0 {
		t.Fatalf("there is no effect of %s on %s in %+v", change, class, averages)
	}
	return averages[at]
}

func limits(r effect.Ratio) []model.Figure { return []model.Figure{r.Value, r.Low, r.High} }

func risks(a effect.Average) []model.Figure {
	return []model.Figure{a.Points, a.PointsLow, a.PointsHigh, a.RiskRatio, a.RiskLow, a.RiskHigh}
}

func crossed(t *testing.T) *effect.Probe {
	spec := model.Spec{Target: "sex", Features: []string{"species", "bill_depth_mm", "body_mass_g"}}
	spec.Interactions = [][]string{{"species", "bill_depth_mm"}, {"body_mass_g", "body_mass_g"}}
	fit := testkit.Fit(t, testkit.Sample(t, "penguins.csv"), spec)
	return probeOf(t, fit, map[string]float64{"bill_depth_mm": 0.5})
}

func TestOddsRatiosInProductsEqualR(t *testing.T) {
	ratios := ratiosOf(t, crossed(t))
	depth := ratioAt(t, ratios, "bill_depth_mm", "+0.5", "species=Gentoo")
	equalsR(t, "depth_in_gentoo", 1e-6, limits(depth.Ratio)...)
	equalsR(t, "crude_depth_in_gentoo", 1e-6, limits(depth.CrudeRatio.Ratio())...)
	species := ratioAt(t, ratios, "species", "Chinstrap vs Adelie", "bill_depth_mm=17.3")
	equalsR(t, "chinstrap_at_depth", 1e-6, limits(species.Ratio)...)
	equalsR(t, "mass_from_median", 1e-6,
		limits(ratioAt(t, ratios, "body_mass_g", "+1000", "body_mass_g=4050").Ratio)...)
	if *depth.Counts != (effect.Counts{Events: 61, Cases: 119}) || !species.CountsAll {
		t.Errorf("the counts are %v and %v", depth.Counts, species.Counts)
	}
}

func TestOddsRatiosOfShapesEqualR(t *testing.T) {
	spec := model.Spec{Target: "sex", Features: []string{"body_mass_g", "bill_depth_mm"}}
	spec.SetShape("body_mass_g", design.Spline{Count: 3})
	spec.SetShape("bill_depth_mm", design.Log{})
	probe := probeOf(t, testkit.Fit(t, testkit.Sample(t, "penguins.csv"), spec), nil)
	ratios := ratiosOf(t, probe)
	equalsR(t, "mass_on_spline", 1e-6, limits(ratioAt(t, ratios, "body_mass_g", "3550 vs 4050", "").Ratio)...)
	equalsR(t, "depth_doubled", 1e-5, limits(ratioAt(t, ratios, "bill_depth_mm", "×2", "").Ratio)...)
	if !probe.IsShaped(0) || !probe.IsShaped(1) {
		t.Error("a spline or a logarithm counts as straight")
	}
}

func TestRisksOfEachKindOfModelEqualR(t *testing.T) {
	probe := crossed(t)
	equalsR(t, "chinstrap_risk", 1e-6, risks(averageAt(t, probe, "Chinstrap vs Adelie", "male"))...)
	equalsR(t, "depth_slope", 1e-5, risks(averageAt(t, probe, "+0.5", "male"))[:3]...)

	data := testkit.Sample(t, "penguins.csv")
	spec := model.Spec{Target: "island", Features: []string{"sex", "bill_length_mm"}}
	probe = probeOf(t, testkit.Fit(t, data, spec), nil)
	equalsR(t, "dream_risk", 1e-4, risks(averageAt(t, probe, "male vs female", "Dream"))...)
	spec.Target = "year"
	spec.Ordinal = true
	probe = probeOf(t, testkit.Fit(t, data, spec), nil)
	equalsR(t, "middle_risk", 1e-4, risks(averageAt(t, probe, "male vs female", "2008"))...)
}

func TestAnEffectPlotsBandEqualsR(t *testing.T) {
	curves, err := crossed(t).Probabilities(t.Context(), 1, 0, 1)
	testkit.Check(t, err)
	line := curves.Lines[2]
	if line.Name != "species = Gentoo" || curves.X[0] != 13.4 {
		t.Fatalf("the line is %s, from %v", line.Name, curves.X[0])
	}
	first := []model.Figure{model.Figure(line.Value[0]), model.Figure(line.Low[0]), model.Figure(line.High[0])}
	equalsR(t, "gentoo_at_depth", 1e-6, first...)
}
