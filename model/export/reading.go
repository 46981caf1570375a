package export

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"logitlab/model"
	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/table"
)

// reading says how an export turns a raw cell into an input's value. The cell is looked up among some words,
// and is otherwise parsed as a number or a date. An export may know fewer spellings than scoring does, but no others.
type reading struct {
	*design.Input
	// parsed is the kind as which cells are parsed, and Category if they are only looked up.
	parsed table.Kind
	// missingNumbers are the declared codes, such as 9999.
	missingNumbers []float64
	// largest bounds the size of a number, and of its reciprocal, so that no product overflows.
	largest float64

	binding *model.Binding
	cells   *cell.Reader
}

// readingsOf returns a reading for each of a model's variables.
func readingsOf(m *model.Model, variables model.Variables) []reading {
	readings, largest := make([]reading, len(variables)), largestFactor(m)
	for i := range variables {
		v := &variables[i]
		readings[i] = reading{
			Input:          v.Input,
			parsed:         cmp.Or(v.ReadAs, v.Kind),
			missingNumbers: v.MissingNumbers(),
			largest:        max(largest, 1000*math.Abs(v.Min), 1000*math.Abs(v.Max)),
			binding:        v.Bind(v.SourceName(), nil),
			cells:          v.NewReader(),
		}
	}
	return readings
}

// largestFactor leaves room for each factor of a term to be cubed.
func largestFactor(m *model.Model) float64 {
	factors := 1
	for _, term := range m.Terms {
		factors = max(factors, len(term))
	}
	return math.Pow10(max(20, 90/factors))
}

func (r *reading) isNeeded() bool { return r.binding.Needed }

// isRead reports a variable that is needed, and that comes straight from a cell.
func (r *reading) isRead() bool { return r.binding.IsRead() }

// standIn is the value of an input that is not needed.
func (r *reading) standIn() float64 { return r.valueOf("") }

// valueOf asks scoring itself for a cell's number or level, which is NaN if the row cannot be scored.
func (r *reading) valueOf(text string) float64 {
	value, status := r.parse(text)
	if !r.IsCategory() {
		return portable(r.binding.Number(value, status, text))
	}
	if status == cell.Present {
		text = r.parsed.Format(value)
	}
	return portable(r.binding.Text(text, r.cells.IsMissing))
}

// portable is what stands in an export for a value that scoring has bound.
func portable(value float64, remark model.Remark) float64 {
	switch {
	case remark.Blocks():
		return math.NaN()
	case remark == model.WasBlank:
		return blankOperand
	}
	return value
}

func (r *reading) parse(text string) (float64, cell.Status) {
	switch r.parsed {
	case table.Number:
		number, status := r.cells.Number(text)
		return number.Value, status
	case table.Date:
		return r.cells.Date(text)
	}
	return math.NaN(), cell.Unreadable
}

// missingValue is what a declared code comes to.
func (r *reading) missingValue() float64 { return r.valueOf("") }

// listedValues returns the levels of a cell that lists the input's answer, and of one that does not.
func (r *reading) listedValues() (yes, no float64) {
	return r.valueOf(r.Listed.Answer + r.Listed.Mark + "other"), r.valueOf("not " + r.Listed.Answer + " at all")
}

// meaning is what a point or a comma means in a cell such as 1.234 or 1,234.
type meaning string

const (
	marksDecimals  meaning = "decimals"
	marksThousands meaning = "thousands"
	// unsettled is for a mark that scoring judges by the rest of the file, which an export never sees.
	unsettled meaning = "unsettled"
)

func (r *reading) meaningOf(mark string) meaning {
	own := "."
	if r.Decimal == cell.DecimalComma {
		own = ","
	}
	onlyThousands := r.Whole && r.Grouped
	switch {
	case r.Decimal == cell.DecimalBoth && onlyThousands:
		return unsettled
	case r.Decimal == cell.DecimalBoth, mark == own && !onlyThousands:
		return marksDecimals
	case mark != own && r.Grouped:
		return marksThousands
	}
	return unsettled
}

// hasCommas reports a column in which commas set off decimals.
func (r *reading) hasCommas() bool {
	return r.Decimal == cell.DecimalComma || r.Decimal == cell.DecimalBoth
}

// unitEndings lists the spellings of the unit that may follow a number, the longest first.
func (r *reading) unitEndings() []string {
	if r.Suffix == "" {
		return nil
	}
	var endings []string
	stem := strings.TrimSuffix(r.Suffix, "s")
	for _, unit := range []string{r.Suffix + " old", stem + "s", stem, strings.ToLower(r.Suffix)} {
		for _, ending := range []string{unit, " " + unit} {
			measure := cell.ParseMeasure("5"+ending, cell.DecimalPoint)
			if measure.Unit != "" && cell.UnitKey(measure.Unit) == cell.UnitKey(r.Suffix) {
				endings = append(endings, ending)
				break
			}
		}
	}
	slices.SortStableFunc(endings, func(a, b string) int { return len(b) - len(a) })
	return slices.Compact(endings)
}

// missingDates holds the declared codes that are dates. Scoring knows them only in their own spellings.
func (r *reading) missingDates() []float64 {
	var dates []float64
	for _, code := range r.MissingCodes {
		if days, err := cell.TypedDate(code); err == nil {
			dates = append(dates, days)
		}
	}
	return dates
}

// about describes the input in a comment, or is empty if its name says it all.
func (r *reading) about() string {
	if r.Formula != nil {
		return remark(r.Caption()) + " = " + remark(r.Formula.Text)
	}
	if r.Caption() == r.SourceName() {
		return ""
	}
	return remark(r.SourceName()) + ": " + remark(r.Caption())
}

// hasPlainCells reports a column of numbers without thousands marks or a unit.
func (r *reading) hasPlainCells() bool {
	return r.Kind == table.Number && !r.Grouped && !r.hasCommas() && r.Suffix == "" && r.Clock == ""
}
