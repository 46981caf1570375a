package describe

import (
	"slices"
	"strings"

	"logitlab/model/phrase"
)

func (c *Characteristics) hasMissing() bool {
	return slices.ContainsFunc(c.Columns, func(s Summary) bool { return s.Missing > 0 })
}

// uses reports an average that some row has. Rows of counts have none.
func (c *Characteristics) uses(average Average) bool {
	return slices.ContainsFunc(c.Columns, func(s Summary) bool { return s.Average == average })
}

func (c *Characteristics) hasCounts() bool { return c.uses("") }

// testedBy names the rows that had a test.
func (c *Characteristics) testedBy(test Test) []string {
	var captions []string
	for _, s := range c.Columns {
		if s.Test == test {
			captions = append(captions, s.Caption)
		}
	}
	return captions
}

// Note is the small print under the table.
func (c *Characteristics) Note() string {
	var terms, text []string
	if c.uses(Mean) {
		terms = append(terms, "SD, standard deviation")
	}
	if c.uses(Median) {
		terms = append(terms, "IQR, interquartile range")
	}
	switch {
	case len(c.Classes) == 2:
		terms = append(terms, "SMD, absolute standardised mean difference")
	case len(c.Classes) > 2:
		terms = append(terms, "SMD, absolute standardised mean difference, averaged over all pairs of groups")
	}
	if terms != nil {
		text = append(text, strings.Join(terms, "; ")+".")
	}
	if slices.ContainsFunc(c.Columns, func(s Summary) bool { return isNoAndYes(s.Levels) }) {
		text = append(text, "For a yes/no characteristic, those with yes (or 1) are counted.")
	}
	if c.hasMissing() && c.hasCounts() {
		text = append(text, "Percentages are of those with a value.")
	}
	if c.Sampled {
		text = append(text, "Counts are unweighted; all other figures use the sampling weights.")
	}
	return strings.Join(append(text, c.testNotes()...), " ")
}

func (c *Characteristics) testNotes() []string {
	if c.Tested && c.Sampled {
		return []string{"There are no p-values, since the usual tests do not hold with sampling weights."}
	}
	tests := c.testsUsed(true)
	if tests == "" {
		return nil
	}
	text := []string{"The p-values are from " + tests + "."}
	if rough := c.testedBy(RoughChiSquared); rough != nil {
		text = append(text, "For "+phrase.List(rough)+" they are rough, since some expected counts are below 5.")
	}
	return text
}

// testsUsed lists the tests, and if asked names the rows that had the exact one.
func (c *Characteristics) testsUsed(naming bool) string {
	var used []string
	add := func(words string, tests ...Test) {
		if slices.ContainsFunc(c.Columns, func(s Summary) bool { return slices.Contains(tests, s.Test) }) {
			used = append(used, words)
		}
	}
	exact := "Fisher's exact test where an expected count was below 5"
	if naming {
		exact += " (" + phrase.List(c.testedBy(Fisher)) + ")"
	} else if c.testedBy(RoughChiSquared) != nil {
		exact += " and the table was small enough"
	}
	add("Welch's t test for means", Welch)
	add("Welch's analysis of variance for means", WelchANOVA)
	add("the Mann–Whitney test for medians", MannWhitney)
	add("the Kruskal–Wallis test for medians", KruskalWallis)
	add("Pearson's chi-squared test for counts", ChiSquared, RoughChiSquared)
	add(exact, Fisher)
	return phrase.List(used)
}

// Methods tells how the table sums up and tests, in sentences for a paper.
func (c *Characteristics) Methods() []string {
	var ways []string
	if c.hasCounts() {
		ways = append(ways, "categorical variables as number (percentage)")
	}
	if averages := c.averagesUsed(); averages != "" {
		ways = append(ways, "continuous variables as "+averages)
	}
	text := []string{"We summarised " + phrase.List(ways) + "."}
	comparison := "Outcome groups were compared by standardised mean differences"
	if tests := c.testsUsed(false); tests != "" {
		comparison += ", and by " + tests
	}
	return append(text, comparison+".")
}

func (c *Characteristics) averagesUsed() string {
	const mean, median = "mean (standard deviation)", "median (interquartile range)"
	switch both := c.uses(Mean) && c.uses(Median); {
	case both && c.skewDecided:
		return mean + " or, if skewed, " + median
	case both:
		return mean + " or " + median
	case c.uses(Mean):
		return mean
	case c.uses(Median):
		return median
	}
	return ""
}
