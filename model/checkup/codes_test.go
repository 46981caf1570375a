package checkup_test

import (
	"slices"
	"strings"
	"testing"

	"logitlab/model/checkup"
	"logitlab/model/read"
	"logitlab/model/testkit"
)

func TestALikelyMissingCodeIsFoundAndCanBeDeclared(t *testing.T) {
	for _, c := range []struct {
		low, values int
		codes       []float64
		want        string
	}{
		{1, 5, []float64{99}, "99"},
		{1, 5, []float64{9}, "9"},
		{1, 5, []float64{8, 9}, "8 9"},
		{1, 2, []float64{7, 9}, "7 9"},
		{1, 5, []float64{7}, ""},
		{1, 6, []float64{8, 9}, ""},
		{1, 5, []float64{98, 99}, "98 99"},
		{0, 2, []float64{-9, 999}, "-9 999"},
		{18, 60, []float64{-1}, "-1"},
		{18, 60, []float64{999}, "999"},
		{18, 60, []float64{999.9}, "999.9"},
		{18, 81, []float64{99}, ""},
		{0, 9, []float64{9}, ""},
		{0, 3, []float64{-1}, ""},
		{1, 5, []float64{50}, ""},
	} {
		data := tableWith(t, 1, func(r row) any {
			if r.i < 10 {
				return c.codes[r.i%len(c.codes)]
			}
			return c.low + r.i%c.values
		})
		findings, err := checkup.Run(t.Context(), testkit.Fit(t, data, spec), nil)
		testkit.Check(t, err)
		got := ""
		if at := slices.IndexFunc(findings, func(f checkup.Finding) bool { return f.Kind == "missing-code" }); at >= 0 {
			got = strings.Join(findings[at].Remedies[0].Reading(read.Options{}).Columns["z"].Missing, " ")
		}
		if got != c.want {
			t.Errorf("%d values from %d, with %v: the codes are %q, want %q", c.values, c.low, c.codes, got, c.want)
		}
	}
}
