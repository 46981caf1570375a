package table

// tally counts a column's cells by the form of their spelling.
type tally struct {
	forms    [forms]int
	percents int
	// unsure is an example of a cell with two readings, for points and for commas.
	unsure [2]string
}

func (t *tally) add(f form, cell string, count int) {
	if f&percentSign != 0 {
		f &^= percentSign
		t.percents += count
	}
	if t.forms[f] == 0 && f >= unsurePoint {
		t.unsure[f-unsurePoint] = Clean(cell)
	}
	t.forms[f] += count
}

func (t *tally) merge(other *tally) {
	for f, count := range other.forms {
		t.forms[f] += count
	}
	t.percents += other.percents
	for mark, example := range other.unsure {
		if t.unsure[mark] == "" {
			t.unsure[mark] = example
		}
	}
}

func (t *tally) countFrom(from form) int {
	total := 0
	for _, count := range t.forms[from:] {
		total += count
	}
	return total
}

func (t *tally) numbers() int { return t.countFrom(plainWhole) }

func (t *tally) hasUnsure() bool { return t.countFrom(unsurePoint) > 0 }

// decimalOf settles a column's decimal mark from its own cells, or else from
// the whole file's. Where neither settles it, it also returns a cell in doubt.
func decimalOf(column, file *tally, layout *Layout) (decimal Decimal, doubt string) {
	points, commas := column.forms[pointStyle], column.forms[commaStyle]
	point, comma := column.unsure[0], column.unsure[1]
	switch {
	case points > 0 && commas > 0:
		// Both marks set off decimals, or else the rarer one is a slip.
		if 10*min(points, commas) >= points+commas {
			return DecimalBoth, ""
		}
		return DecimalBoth, pick(points > commas, comma, point)
	case commas > 0 && layout.Sheet != "" && point != "":
		return DecimalBoth, point // a workbook's own numbers always have a point
	case points > 0:
		return DecimalPoint, ""
	case commas > 0:
		return DecimalComma, ""
	}
	points, commas = file.forms[pointStyle], file.forms[commaStyle]
	pointIsNative := layout.Separator == Comma
	switch {
	case points > 0 && commas == 0:
		return DecimalPoint, ""
	case commas > 0 && points == 0 && (point == "" || !pointIsNative):
		return DecimalComma, ""
	case comma != "":
		return pick(pointIsNative, DecimalPoint, DecimalComma), comma
	case pointIsNative && (commas == 0 || points > 0 || layout.Sheet != ""):
		return DecimalPoint, ""
	case commas == 0 && layout.Separator != Semicolon && column.forms[plainWhole] == 0:
		return DecimalPoint, "" // a program that writes three decimals writes them in every cell
	}
	return DecimalPoint, point
}
