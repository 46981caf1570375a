package read

import (
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

func (c *column) finishLabels(g *gathered) *table.Column {
	codes := trimmed(g.codes)
	counts := g.labelCounts()
	labels := make([]string, len(g.labels))
	for i, label := range g.labels {
		labels[i] = cell.Clean(label)
	}
	notes, present := c.blankMissing(labels, counts)
	// Uniting the spellings of very many texts would be slow, and would not make them a category.
	if len(labels) >= sampledWords && c.isText(len(labels), present) {
		return textColumn(c.Name, codes, labels)
	}
	united := slices.Clone(labels)
	notes = append(notes, uniteSpellings(united, counts)...)
	if c.isText(countLevels(united), present) {
		return textColumn(c.Name, codes, labels)
	}
	made := table.NewCategories(c.Name, codes, united)
	for i, label := range g.labels {
		if typed := strings.Trim(label, " "); labels[i] != "" && typed != labels[i] {
			made.Lineage.Spellings = append(made.Lineage.Spellings, typed)
		}
	}
	slices.Sort(made.Lineage.Spellings)
	made.Notes = notes
	return made
}

func countLevels(labels []string) int {
	return cell.CountFilled(slices.Compact(slices.Sorted(slices.Values(labels))))
}

// isText reports labels that hardly repeat, as IDs and free text do.
func (c *column) isText(labels, cells int) bool {
	if c.kind != "" || c.listsAnswers {
		return c.kind == table.Text
	}
	return labels > 20 && 2*labels > cells || labels >= 3 && labels == cells
}

func textColumn(name string, codes []int32, labels []string) *table.Column {
	for row, code := range codes {
		if labels[code] == "" {
			codes[row] = table.NoLevel
		}
	}
	return table.NewText(name, codes, labels)
}

// blankMissing empties the labels that mean a missing value, and counts the cells that are left.
func (c *column) blankMissing(labels []string, counts []int) (notes []string, present int) {
	reader := c.plan.NewReader()
	others := slices.Clone(labels[:min(len(labels), sampledWords)])
	var missing, kept []string
	for i, label := range labels {
		usuallyMissing := cell.SpellsMissing(label)
		if reader.Declares(label) || usuallyMissing && !c.isValue(label, others) {
			missing = append(missing, label)
			labels[i] = ""
			continue
		}
		if usuallyMissing {
			kept = append(kept, label)
		}
		present += counts[i]
	}
	notes = listing("Read as missing: ", missing)
	return append(notes, listing("Read as a value, not as missing: ", kept)...), present
}

// isValue reports a spelling of a missing value that is none here.
func (c *column) isValue(label string, others []string) bool {
	chosen := slices.ContainsFunc(c.options.Values, func(value string) bool {
		return cell.Key(value) == cell.Key(label)
	})
	return label != "" && (chosen || c.trained == nil && cell.IsValueBeside(label, others))
}

// listing returns a note that lists some spellings, or none if there are none.
func listing(lead string, spellings []string) []string {
	slices.Sort(spellings)
	spellings = slices.DeleteFunc(slices.Compact(spellings), cell.IsBlank)
	if len(spellings) == 0 {
		return nil
	}
	return []string{lead + phrase.List(spellings)}
}

// uniteSpellings respells each label as the commonest spelling of its level.
func uniteSpellings(labels []string, counts []int) (notes []string) {
	uses := map[string]int{}
	for i, label := range labels {
		uses[label] += counts[i]
	}
	keys, commonest := cell.LevelKeys(labels), map[string]string{}
	for i, label := range labels {
		best, seen := commonest[keys[i]]
		if !seen || uses[label] > uses[best] || uses[label] == uses[best] && label > best {
			commonest[keys[i]] = label
		}
	}
	var respelt []string
	for i, label := range labels {
		labels[i] = commonest[keys[i]]
		if labels[i] != label {
			respelt = append(respelt, label+" as "+labels[i])
		}
	}
	return listing("Read as one level: ", respelt)
}

// asTickBox makes a yes/no column of a box that is either ticked or blank.
func (c *column) asTickBox(made *table.Column) *table.Column {
	tick, isBox := c.tickOf(made)
	if !isBox {
		return made
	}
	codes := make([]int32, made.Len())
	for row := range codes {
		codes[row] = int32(count(!made.IsMissing(row)))
	}
	box := table.NewCategories(c.Name, codes, []string{cell.No, cell.Yes})
	box.Lineage.Merged = map[string]string{"": cell.No, tick: cell.Yes}
	box.Notes = []string{"A tick box: " + phrase.Quoted(tick) + " is yes, and a blank is no."}
	return box
}

func (c *column) tickOf(made *table.Column) (tick string, isBox bool) {
	levels := made.FewLevels()
	if c.trained != nil && c.trained.IsTickBox() && len(levels) <= 1 && !slices.Contains(levels, cell.No) {
		return c.trained.SpellingOf(cell.Yes), true
	}
	// A cell that spells a missing value shows that the blanks are not the only other thing.
	onlyBlanks := made.Missing > 0 && len(made.Unreadable)+len(made.Notes) == 0
	if c.kind != "" || c.Bookkeeping || len(levels) != 1 || !onlyBlanks {
		return "", false
	}
	tick = levels[0]
	endsName := strings.HasSuffix(c.Name, " "+tick) || strings.HasSuffix(c.Label, " "+tick)
	repeatsName := endsName || strings.EqualFold(tick, c.Name)
	// SurveyMonkey numbers a question's boxes from 1.
	isCode := made.Kind == table.Number && made.Whole && made.Min >= 1 && made.Max <= mostAnswers
	isChoice := c.inSurvey && made.Len()-made.Missing > 1 && (made.Kind == table.Category || isCode)
	return tick, cell.IsTick(tick) || repeatsName || isChoice
}
