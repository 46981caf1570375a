package model

import (
	"encoding/json"
	"math"

	"logitlab/model/phrase"
)

// Figure is a reported number that may not exist. NaN is written as null in JSON, and as a blank in CSV.
type Figure float64

// NoFigure returns the figure that does not exist.
func NoFigure() Figure { return Figure(math.NaN()) }

// Exists reports a finite figure.
func (f Figure) Exists() bool { return math.Abs(float64(f)) <= math.MaxFloat64 }

// MarshalJSON writes null for a figure that does not exist.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.Exists() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(f))
}

// UnmarshalJSON reads null as a figure that does not exist.
func (f *Figure) UnmarshalJSON(text []byte) error {
	*f = NoFigure()
	return json.Unmarshal(text, (*float64)(f))
}

// MarshalCSV writes the figure in full precision.
func (f Figure) MarshalCSV() (string, error) { return f.Exact(), nil }

// Exact writes the figure in full precision, and nothing if it does not exist.
func (f Figure) Exact() string {
	if !f.Exists() {
		return ""
	}
	return phrase.Exact(float64(f))
}

// String rounds the figure to four significant digits.
func (f Figure) String() string { return phrase.Number(float64(f)) }

// Fixed rounds the figure to so many decimals.
func (f Figure) Fixed(decimals int) string { return phrase.Fixed(float64(f), decimals) }

// Percent writes the figure as a share.
func (f Figure) Percent() string { return phrase.Percent(float64(f)) }
