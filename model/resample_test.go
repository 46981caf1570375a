package model_test

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"logitlab/model"
	"logitlab/model/testkit"
)

// Expected values: the binomial's mean and variance.
func TestASampleDrawsTheIndividualsOfTrials(t *testing.T) {
	data := testkit.Table(t, "x,events,trials\n0,100,400\n1,3,10\n2,290,590\n")
	d := testkit.Fit(t, data, model.Spec{Target: "events", Trials: "trials", Features: []string{"x"}}).Dataset
	drawn := model.Columns(d.Observations.Len(), 4000)
	for number := range drawn[0] {
		weights := d.Resample(number).Weights
		testkit.Near(t, "the individuals", floats.Sum(weights), 1000, 0)
		for i, weight := range weights {
			drawn[i][number] = weight
		}
	}
	for i, count := range d.Observations.Weights {
		mean, variance := stat.MeanVariance(drawn[i], nil)
		testkit.Near(t, "the mean", mean, count, 0.03)
		testkit.Near(t, "the variance", variance, count*(1-count/1000), 0.08)
	}
}

func TestASampleDrawsWholeUnits(t *testing.T) {
	data := testkit.Table(t, "x,events,trials,w\n0,1,4,1.5\n1,3,9,0.5\n2,2,5,3\n3,4,6,1\n")
	spec := model.Spec{Target: "events", Trials: "trials", SurveyWeights: "w", Features: []string{"x"}}
	d := testkit.Fit(t, data, spec).Dataset
	for number := range 20 {
		times := d.Resample(number).Weights
		floats.Div(times, d.Observations.Weights)
		testkit.Near(t, "the draws of 4 rows, for each class", floats.Sum(times), 8, 1e-12)
		for i := 0; i < len(times); i += 2 {
			testkit.Near(t, "the draws of a row's events", times[i+1], times[i], 1e-12)
		}
	}
}
