package table

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Split(words, ",") {
		set[word] = true
	}
	return set
}

var missingSpellings = wordSet(`,na,n/a,n.a.,n.a,<na>,nan,-nan,nat,null,(null),\n,?,.,..,...,…,-,--,---,–,—,−,` +
	"#n/a,#n/a n/a,#na,#div/0!,#value!,#ref!,#name?,#num!,#null!,#spill!,#calc!,#error!,#nv,#wert!,#bezug!,#zahl!,#n/d,#valeur!,#н/д,#знач!,#дел/0!")

// No spelling ends in a digit, which spares a column of IDs the lookup.
func spellsMissing(cell string) bool {
	return len(cell) < 40 && (cell == "" || cell[len(cell)-1]-'0' > 9) && missingSpellings[wordKey(cell)]
}

// missingCodes are the spellings that the user declared missing, or not missing, in a column.
type missingCodes struct {
	missing, values []string
	numbers         []float64
}

func codesOf(options ColumnOptions) missingCodes {
	var codes missingCodes
	for _, code := range options.Missing {
		codes.missing = append(codes.missing, wordKey(code))
		codes.numbers = append(codes.numbers, ParseTyped(code)...)
	}
	for _, code := range options.Values {
		codes.values = append(codes.values, wordKey(code))
	}
	return codes
}

func (c missingCodes) declares(cell string) bool {
	if len(c.missing) == 0 {
		return false
	}
	value, form := readNumber(cell, DecimalBoth)
	return slices.Contains(c.missing, wordKey(cell)) || form != notNumber && slices.Contains(c.numbers, value)
}

// amongNumbers reports whether a cell that is no number is missing rather than unreadable.
func (c missingCodes) amongNumbers(cell string) bool { return spellsMissing(cell) || c.declares(cell) }

// amongLabels reports whether a label is missing, judged beside the column's other labels.
func (c missingCodes) amongLabels(label string, others []string) bool {
	switch {
	case label == "" || c.declares(label):
		return true
	case !spellsMissing(label) || slices.Contains(c.values, wordKey(label)):
		return false
	case label == "NA":
		return !areRegions(others)
	case label == "Na" || label == "Nan" || label == "Nat": // sodium, and people's names
		return !slices.ContainsFunc(others, func(other string) bool { return other != label && !isYesOrNo(other) && !isSex(other) })
	case label == "-" || label == "−" || label == "--":
		return !slices.Contains(others, "+")
	}
	return true
}

var (
	regionNames = wordSet("eu,apac,emea,latam,mena,apj,anz,amer,asia,europe,africa,oceania,eur,row,sam,lac,mea,dach")
	continents  = wordSet("AF,AN,AS,OC,SA")
	sexes       = wordSet("m,f,male,female")
)

func isSex(label string) bool { return sexes[strings.ToLower(label)] }

// areRegions recognises the columns in which NA is North America or Namibia.
func areRegions(labels []string) bool {
	var others, continental, countries int
	for _, label := range labels {
		if spellsMissing(label) {
			continue
		}
		if regionNames[strings.ToLower(label)] {
			return true
		}
		if others++; continents[label] {
			continental++
		}
		if len(label) == 2 && label == strings.ToUpper(label) {
			if region, err := language.ParseRegion(label); err == nil && region.IsCountry() {
				countries++
			}
		}
	}
	// Genotypes such as AG and GG are country codes too, but use only four letters.
	bases := !slices.ContainsFunc(labels, func(label string) bool { return strings.Trim(label, "ACGTN") != "" })
	return continental > 0 && continental == others || !bases && countries >= 2 && 10*countries >= 9*others
}

// MissingSpellings lists, in lower case, the spellings that usually mean a missing value.
func MissingSpellings() []string { return slices.Sorted(maps.Keys(missingSpellings)) }
