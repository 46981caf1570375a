// Package resources holds the icon and the sample tables.
package resources

import "embed"

// Icon is the program's icon as a PNG, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

//go:embed samples/*.csv
var samples embed.FS

// Sample returns a sample table's text, and nil if there is none of that name.
func Sample(name string) []byte {
	text, _ := samples.ReadFile("samples/" + name)
	return text
}

// Credits names the makers of the sample tables.
var Credits = []string{
	"Iris: Edgar Anderson (1935) and R. A. Fisher (1936). Public domain.",
	"Penguins: Kristen Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020). CC0.",
	"Breast cancer: Wolberg, Street and Mangasarian, UCI Machine Learning Repository. CC BY 4.0.",
	"The four pets are a textbook's toy example. Rings, and cats and dogs, are made up.",
}
