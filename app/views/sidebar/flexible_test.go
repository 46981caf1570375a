package sidebar_test

import (
	"testing"

	"logitlab/app/apptest"
	"logitlab/resources"
)

func TestOneTickFindsTheRings(t *testing.T) {
	const tick = "Flexible: find curves and pairs"
	u := apptest.NewUser(t)
	u.OpenTable("rings.csv", string(resources.Sample("rings.csv")))
	u.Click(tick, "Train")
	u.Fill("x", "0")
	u.Fill("y", "0")
	u.Sees("Predicted: inner")
	u.ClickOver("number")
	u.SeesNo("Curve (spline)")
	u.Click("Treat as a number", tick)
	u.Sees("Out of date")
}
