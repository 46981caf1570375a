package study

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
)

func records(count int) string { return phrase.Counted(count, "record") }

// selection accounts for every row, from the file to the model.
func selection(m *model.Model, steps []prepare.Step) []string {
	usage := m.Training.Usage
	var kept, excluded []string
	byHand := 0
	for _, exclusion := range usage.Exclusions {
		if exclusion.Kept == "" {
			byHand += exclusion.Rows
		} else {
			kept = append(kept, exclusion.Kept+" ("+countOrNone(exclusion.Rows)+" excluded)")
		}
	}
	if byHand > 0 {
		excluded = append(excluded, phrase.Counted(byHand, "individually identified record"))
	}
	if usage.RowsDropped > 0 {
		excluded = append(excluded, records(usage.RowsDropped)+" with "+lacking(usage))
	}

	text := []string{opening(usage, steps)}
	exclude := "We excluded "
	if kept != nil {
		text = append(text, "We included those in which "+series(kept, "and")+".")
		exclude = "We further excluded "
	}
	if excluded != nil {
		text = append(text, exclude+series(excluded, "and")+".")
	}
	if len(text) > 1 {
		text = append(text, "This left "+records(usage.RowsUsed)+" for analysis.")
	}
	return text
}

func countOrNone(count int) string {
	if count == 0 {
		return "none"
	}
	return phrase.Count(count)
}

// opening counts the rows at the start.
func opening(usage model.Usage, steps []prepare.Step) string {
	// Release 1.0 saved a model's filters without the rows that each left out.
	uncounted := prepare.Exclusions(&table.Table{}, steps, make([]int, len(steps)))
	switch {
	case usage.Exclusions == nil && uncounted != nil:
		return "The data set comprised " + records(usage.RowsRead()) + " in which " + conditions(uncounted) + "."
	case usage.Exclusions == nil && usage.RowsDropped == 0:
		return "The data set comprised " + records(usage.RowsUsed) + ", all of which were analysed."
	}
	return "The data set comprised " + records(usage.RowsRead()) + "."
}

func conditions(exclusions []table.Exclusion) string {
	var all []string
	for _, exclusion := range exclusions {
		if exclusion.Kept == "" {
			exclusion.Kept = "there was no individual ground for exclusion"
		}
		all = append(all, exclusion.Kept)
	}
	return series(all, "and")
}

// lacking says what the rows that were dropped did not have.
func lacking(usage model.Usage) string {
	text := "missing data on "
	if lack := usage.Lack(); lack != "missing" {
		text = "a " + lack + " value of "
	}
	if len(usage.LeftOut) == 1 {
		return text + mention(usage.LeftOut[0])
	}
	text += columnCounts(usage.LeftOut, "or")
	mentions := 0
	for _, column := range usage.LeftOut {
		mentions += column.Rows
	}
	if mentions > usage.RowsDropped {
		text += ", some on more than one"
	}
	return text
}

func mention(column model.ColumnRows) string { return phrase.Mention(column.Label, column.Column) }

func columnCounts(columns []model.ColumnRows, conjunction string) string {
	counts := make([]string, len(columns))
	for i, column := range columns {
		counts[i] = mention(column) + " (n = " + phrase.Count(column.Rows) + ")"
	}
	return series(counts, conjunction)
}

// roleSentences tells the columns that played some of the roles.
func roleSentences(m *model.Model, wanted func(*model.Role) bool) (text []string) {
	for _, role := range model.Roles {
		if player, has := m.Roles[role]; has && wanted(role) && role.Method != "" {
			text = append(text, fmt.Sprintf(role.Method, player.Title))
		}
	}
	return text
}

// outcome names the target and counts its classes. The table, which may be nil, knows the unweighted counts.
func outcome(m *model.Model, table1 *describe.Characteristics) string {
	totals := m.Training.ClassTotals
	cases, weighted := totals, ""
	if m.IsSampled() {
		cases, weighted = nil, "weighted "
	}
	if table1 != nil {
		cases = table1.Everyone.Cases
	}
	share := func(class int) string { return weighted + phrase.Percent(totals[class]/floats.Sum(totals)) }
	if !m.HasOneProbability() {
		return categories(m, cases, share)
	}

	text := "The outcome was " + m.TargetTitle() + " (" + m.Classes[1] + " versus " + m.Classes[0] + ")"
	if m.IsCondition() && m.ClassName(1) == m.TargetMention() {
		text = "The outcome was " + m.TargetMention()
	}
	among := ""
	if trials, has := m.Roles[model.Trials]; has {
		text = "The outcome was " + m.TargetTitle() + " out of " + trials.Title
		among = " in " + phrase.Counted(floats.Sum(cases), "trial")
	} else if _, has := m.Roles[model.FrequencyWeights]; has {
		among = " among " + phrase.Counted(floats.Sum(cases), "individual")
	}
	if cases == nil {
		return text + ", with a weighted event rate of " + phrase.Percent(totals[1]/floats.Sum(totals)) + "."
	}
	return text + ", with " + phrase.Counted(cases[1], "event") + among + " (" + share(1) + ")."
}

func categories(m *model.Model, cases []float64, share func(class int) string) string {
	listed := make([]string, len(m.Classes))
	for class, name := range m.Classes {
		size := share(class)
		if cases != nil {
			size = "n = " + phrase.Count(cases[class]) + "; " + size
		}
		listed[class] = name + " (" + size + ")"
	}
	kind := "categories"
	if m.Traits().Ordered {
		kind = "ordered categories"
	}
	return "The outcome was " + m.TargetTitle() + ", with the " + kind + " " + series(listed, "and") + "."
}
