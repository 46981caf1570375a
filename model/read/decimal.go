package read

import (
	"cmp"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// fileMarks counts the cells of a whole file in which a point or a comma clearly sets off decimals.
type fileMarks struct {
	points, commas int
	separator      format.Separator
}

func (m *fileMarks) add(t *numberTally) {
	m.points += t.forms[cell.PointStyle]
	m.commas += t.forms[cell.CommaStyle]
}

func (m fileMarks) without(t *numberTally) fileMarks {
	m.points -= t.forms[cell.PointStyle]
	m.commas -= t.forms[cell.CommaStyle]
	return m
}

// clear returns the one mark that the file uses, or nothing.
func (m fileMarks) clear() cell.Decimal {
	switch {
	case m.points > 0 && m.commas == 0:
		return cell.DecimalPoint
	case m.commas > 0 && m.points == 0:
		return cell.DecimalComma
	}
	return ""
}

func (m fileMarks) contradict(decimal cell.Decimal) bool {
	return m.clear() != "" && m.clear() != decimal
}

// settleDecimal takes a column's decimal mark from its own cells, or else from training or the rest of the file.
func (c *column) settleDecimal(t *numberTally, file fileMarks) (cell.Decimal, *table.Doubt) {
	var decimal cell.Decimal
	var unsure string
	switch {
	case c.options.Decimal != "":
		return c.options.Decimal, nil
	case t.forms[cell.PointStyle]+t.forms[cell.CommaStyle] > 0:
		decimal, unsure = ownDecimal(t)
	case c.trained != nil && c.trained.Decimal != "":
		decimal, unsure = trainedDecimal(c.trained, t, file)
	default:
		decimal, unsure = fileDecimal(t, file)
	}
	return decimal, decimalDoubt(c.Name, unsure, t)
}

// ownDecimal, like the two below, also returns a cell with two readings if it cannot settle them.
func ownDecimal(t *numberTally) (decimal cell.Decimal, unsure string) {
	points, commas := t.forms[cell.PointStyle], t.forms[cell.CommaStyle]
	switch {
	case commas == 0:
		return cell.DecimalPoint, ""
	case points == 0:
		return cell.DecimalComma, ""
	case 10*min(points, commas) >= points+commas:
		return cell.DecimalBoth, ""
	case points > commas: // the rarer mark may be a slip
		return cell.DecimalBoth, t.unsureComma
	}
	return cell.DecimalBoth, t.unsurePoint
}

func trainedDecimal(trained *Trained, t *numberTally, file fileMarks) (decimal cell.Decimal, unsure string) {
	marksOnlyThousands := trained.Whole && trained.Grouped
	switch {
	case marksOnlyThousands && t.unsurePoint != "":
		return cell.DecimalComma, t.unsureComma
	case marksOnlyThousands && t.unsureComma != "":
		return cell.DecimalPoint, ""
	case trained.Decimal == cell.DecimalBoth:
		return trained.Decimal, ""
	case file.clear() != "" && !trained.AgainstFile:
		return file.clear(), ""
	case trained.Grouped:
		return trained.Decimal, ""
	case trained.Decimal == cell.DecimalPoint: // it had no thousands marks, so the other mark may now set off decimals
		return trained.Decimal, t.unsureComma
	}
	return trained.Decimal, t.unsurePoint
}

func fileDecimal(t *numberTally, file fileMarks) (decimal cell.Decimal, unsure string) {
	// Where commas stand between the cells, or a workbook holds the text, a point is expected.
	expectsPoint := file.separator == format.Comma || file.separator == ""
	alwaysThreeDecimals := file.separator != format.Semicolon && t.forms[cell.PlainWhole] == 0
	switch {
	case file.clear() == cell.DecimalPoint:
		return cell.DecimalPoint, ""
	case file.clear() == cell.DecimalComma && (t.unsurePoint == "" || !expectsPoint):
		return cell.DecimalComma, ""
	case t.unsureComma != "" && expectsPoint:
		return cell.DecimalPoint, t.unsureComma
	case t.unsureComma != "":
		return cell.DecimalComma, t.unsureComma
	case expectsPoint && file.clear() == "":
		return cell.DecimalPoint, ""
	case file.commas == 0 && alwaysThreeDecimals: // as a program writes them
		return cell.DecimalPoint, ""
	}
	return cell.DecimalPoint, t.unsurePoint
}

func decimalDoubt(column, example string, t *numberTally) *table.Doubt {
	if example == "" {
		return nil
	}
	asThousands, asDecimals := cell.DecimalPoint, cell.DecimalComma
	otherStyle := cell.PointStyle
	if cell.ParseMeasure(example, cell.DecimalBoth).Form == cell.UnsurePoint {
		asThousands, asDecimals = cell.DecimalComma, cell.DecimalPoint
		otherStyle = cell.CommaStyle
	}
	if t.forms[otherStyle] > 0 {
		asDecimals = cell.DecimalBoth
	}
	answer := func(decimal cell.Decimal, meaning string) table.Answer {
		value := cell.ParseMeasure(example, decimal).Value
		return table.Answer{Reading: phrase.Exact(value) + " (" + meaning + ")", Decimal: decimal}
	}
	answers := [2]table.Answer{answer(asThousands, "thousands"), answer(asDecimals, "decimals")}
	return &table.Doubt{Column: column, Example: example, Answers: answers}
}

// DecimalOf is the decimal mark of a table's numbers, and empty if they have none.
func DecimalOf(t *table.Table) cell.Decimal {
	var found cell.Decimal
	for _, c := range t.Columns {
		own := c.Lineage.Decimal
		if own != "" && found != "" && own != found {
			return cell.DecimalBoth
		}
		found = cmp.Or(found, own)
	}
	return found
}
