package resources_test

import (
	"bytes"
	"encoding/csv"
	"image/png"
	"testing"

	"logitlab/resources"
)

// Expected values: the sizes that the tables' makers publish.
func TestThePublishedSamplesAreWhole(t *testing.T) {
	for name, want := range map[string]int{"iris.csv": 150, "penguins.csv": 344, "breast-cancer.csv": 569} {
		lines, err := csv.NewReader(bytes.NewReader(resources.Sample(name))).ReadAll()
		if err != nil || len(lines)-1 != want {
			t.Errorf("%s has %d rows: %v", name, len(lines)-1, err)
		}
	}
}

func TestOnlySamplesAreSamples(t *testing.T) {
	for _, name := range []string{"", "unknown.csv", "../icon.png"} {
		if resources.Sample(name) != nil {
			t.Errorf("there is a sample %q", name)
		}
	}
}

func TestTheIconIsASquarePNG(t *testing.T) {
	size, err := png.DecodeConfig(bytes.NewReader(resources.Icon))
	if err != nil || size.Width != size.Height || size.Width < 256 {
		t.Errorf("the icon is %d by %d: %v", size.Width, size.Height, err)
	}
}
