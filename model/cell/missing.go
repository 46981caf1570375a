package cell

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

var missingSpellings = WordSet(
	`,na,n/a,n.a.,n.a,<na>,nan,-nan,nat,null,(null),\n,?,.,..,...,…,-,--,---,–,—,−`,
	// Stata's
	".a,.b,.c,.d,.e,.f,.g,.h,.i,.j,.k,.l,.m,.n,.o,.p,.q,.r,.s,.t,.u,.v,.w,.x,.y,.z",
	// Spreadsheets'
	"#n/a,#n/a n/a,#na,#div/0!,#value!,#ref!,#name?,#num!,#null!,#spill!,#calc!,#error!",
	"#nv,#wert!,#bezug!,#zahl!,#n/d,#valeur!,#н/д,#знач!,#дел/0!")

// MissingSpellings lists, in lower case, the spellings that usually mean a missing value.
func MissingSpellings() []string { return slices.Sorted(maps.Keys(missingSpellings)) }

// SpellsMissing reports a usual spelling of a missing value.
func SpellsMissing(text string) bool {
	if text == "" {
		return true
	}
	// No spelling ends in a digit, which spares a column of IDs the lookup.
	last := text[len(text)-1]
	endsInDigit := last >= '0' && last <= '9'
	return len(text) < 40 && !endsInDigit && missingSpellings[Key(text)]
}

// IsValueBeside reports a clean label that usually means missing, but is a value beside its column's other labels.
func IsValueBeside(label string, others []string) bool {
	switch {
	case label == "NA":
		return areRegions(others)
	case label == "Na" || label == "Nan" || label == "Nat": // sodium, and people's names
		return slices.ContainsFunc(others, func(other string) bool {
			return other != label && !IsYesOrNo(other) && !IsSex(other)
		})
	case label == "-" || label == "−" || label == "--":
		return slices.Contains(others, "+")
	case len(label) == 2 && label[0] == '.' && label != "..": // the endings of files' names
		return slices.ContainsFunc(others, func(other string) bool {
			return strings.HasPrefix(other, ".") && !SpellsMissing(other) && !IsNumber(other)
		})
	}
	return false
}

var (
	regionNames = WordSet("eu,apac,emea,latam,mena,apj,anz,amer,asia,europe,africa,oceania,eur,row,sam,lac,mea,dach")
	continents  = WordSet("AF,AN,AS,OC,SA")
)

// areRegions recognises the columns in which NA is North America or Namibia.
func areRegions(labels []string) bool {
	var others, continental, countries int
	for _, label := range labels {
		if regionNames[strings.ToLower(label)] {
			return true
		}
		if SpellsMissing(label) {
			continue
		}
		others++
		if continents[label] {
			continental++
		}
		if isCountryCode(label) {
			countries++
		}
	}
	// Genotypes such as AG and GG are country codes too, but use only four letters.
	genotypes := !slices.ContainsFunc(labels, func(label string) bool { return strings.Trim(label, "ACGTN") != "" })
	allContinents := continental > 0 && continental == others
	mostlyCountries := !genotypes && countries >= 2 && 10*countries >= 9*others
	return allContinents || mostlyCountries
}

func isCountryCode(label string) bool {
	if len(label) != 2 || label != strings.ToUpper(label) {
		return false
	}
	region, err := language.ParseRegion(label)
	return err == nil && region.IsCountry()
}
