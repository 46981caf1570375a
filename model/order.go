package model

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/table"
)

// scales are words that people grade things with, from the lowest to the highest.
// Words that share a step are separated by a bar.
var scales = [][]string{
	{"none|no|nil", "very low", "low|lower", "medium|middle|mid|med|moderate|normal|average", "high|higher|upper",
		"very high"},
	{"none|no|absent", "minimal|trace", "mild|slight|light|some", "moderate", "severe|heavy|marked", "very severe",
		"critical|extreme"},
	{"very poor|very bad", "poor|bad", "fair|average|ok", "good", "very good", "excellent"},
	{"never", "rarely|seldom", "sometimes|occasionally", "often|frequently|usually", "very often", "always"},
	{"strongly disagree", "disagree", "somewhat disagree", "neutral|neither agree nor disagree|undecided",
		"somewhat agree", "agree", "strongly agree"},
	{"very dissatisfied", "dissatisfied|unsatisfied", "somewhat dissatisfied", "neutral", "somewhat satisfied",
		"satisfied", "very satisfied"},
	{"very unlikely", "unlikely", "somewhat unlikely", "neutral", "somewhat likely", "likely", "very likely"},
	{"very small", "small", "medium", "large|big", "very large"},
	{"worse", "same|unchanged|no change", "better|improved"},
	{"negative", "neutral", "positive"},
	{"primary", "secondary", "tertiary"},
}

var romanNumerals = []string{"0", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}

var (
	// A code leads, as in "2 - middle" or "10-19", or follows a word that all classes share, as in "stage 2".
	leadingCode  = regexp.MustCompile(`^(-?\d+(?:\.\d+)?)(?:$|[-–+.:)=]| [-–=]| to )`)
	trailingCode = regexp.MustCompile(`^(\pL*?) ?(\d+)$|^(\pL+ )?([ivx]+)$`)
)

// LikelyOrder returns a target's classes from the lowest to the highest, where their words or codes give an order.
// Otherwise it returns nil: the alphabet is no evidence.
func LikelyOrder(target *table.Column) []string {
	classes := target.FewLevels()
	words := make([]string, len(classes))
	for i, class := range classes {
		words[i] = strings.ToLower(strings.ReplaceAll(class, "_", " "))
	}
	// Words come before codes, since a survey may well code "high" as 1.
	var evidence [][]float64
	for _, scale := range scales {
		evidence = append(evidence, stepsOn(scale, words))
	}
	evidence = append(evidence, leadingCodes(words), trailingCodes(words))
	for _, ranks := range evidence {
		if ordered := byRank(classes, ranks); ordered != nil {
			return ordered
		}
	}
	if target.Kind.Numeric() || target.Coded {
		return slices.Clone(classes)
	}
	return nil
}

// byRank sorts the classes, or returns nil unless each has a rank of its own.
func byRank(classes []string, ranks []float64) []string {
	if len(slices.Compact(slices.Sorted(slices.Values(ranks)))) != len(classes) {
		return nil
	}
	rank := func(class string) float64 { return ranks[slices.Index(classes, class)] }
	return slices.SortedFunc(slices.Values(classes), func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
}

func stepsOn(scale, words []string) (ranks []float64) {
	for _, word := range words {
		hasWord := func(step string) bool { return slices.Contains(strings.Split(step, "|"), word) }
		step := slices.IndexFunc(scale, hasWord)
		if step < 0 {
			return nil
		}
		ranks = append(ranks, float64(step))
	}
	return ranks
}

func leadingCodes(words []string) (ranks []float64) {
	for _, word := range words {
		parts := leadingCode.FindStringSubmatch(word)
		if parts == nil {
			return nil
		}
		code, err := strconv.ParseFloat(parts[1], 64)
		if err != nil {
			return nil
		}
		ranks = append(ranks, code)
	}
	return ranks
}

func trailingCodes(words []string) (ranks []float64) {
	stems := map[string]bool{}
	for _, word := range words {
		parts := trailingCode.FindStringSubmatch(word)
		if parts == nil {
			return nil
		}
		code, err := strconv.Atoi(parts[2])
		if err != nil {
			code = slices.Index(romanNumerals, parts[4])
		}
		stems[strings.TrimSpace(parts[1]+parts[3])] = true
		if code < 0 || len(stems) > 1 {
			return nil
		}
		ranks = append(ranks, float64(code))
	}
	return ranks
}
