package read

import (
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/table"
)

// verdict is a column's next plan, with the evidence for it.
type verdict struct {
	plan
	numbers numberEvidence
	dates   dateEvidence
}

// settle chooses how each column is to be read, from what was gathered.
// It reports whether any column has to be read again.
func (r *reader) settle(g *gathering) (again bool) {
	verdicts := make([]verdict, len(r.columns))
	for at, c := range r.columns {
		verdicts[at] = c.judge(g.columns[at], g.keepCells)
	}
	marks := r.setListsApart(verdicts)
	for at, c := range r.columns {
		next := &verdicts[at]
		c.doubt = nil
		switch next.mode {
		case asNumbers:
			next.Decimal, c.doubt = c.settleDecimal(&next.numbers.tally, marks)
			next.AgainstFile = marks.without(&next.numbers.tally).contradict(next.Decimal)
		case asDates:
			next.Dates, c.doubt = c.settleOrder(&next.dates.tally)
		}
		again = again || next.differsFrom(c.plan)
		c.plan = next.plan
	}
	return again
}

// differsFrom reports whether the cells that were read by another plan might be read otherwise by this one.
func (v *verdict) differsFrom(old plan) bool {
	decimalMatters := v.Decimal != old.Decimal && v.numbers.tally.hasUnsure()
	orderMatters := v.Dates != old.Dates && v.dates.tally.ordered > 0
	return v.mode != old.mode || v.Suffix != old.Suffix || v.Clock != old.Clock || decimalMatters || orderMatters
}

func (c *column) judge(g *gathered, hasCells bool) verdict {
	v := verdict{plan: g.plan}
	// Without the cells, as in scoring, the kind stays as the head had it.
	isOpen := c.kind == "" && hasCells
	switch {
	case g.mode == asNumbers:
		v.numbers = g.numberEvidence()
		reading, hasUnit := c.withUnit(g.Reading, v.numbers)
		switch {
		case hasCells && c.hadCodes() && v.numbers.words > 0: // this file has their names
			v.becomeLabels()
		case hasUnit:
			v.Reading = reading
		case isOpen && !v.numbers.holdsNumbers(c.Name):
			v.becomeLabels()
		}
	case g.mode == asDates:
		v.dates = g.dateEvidence()
		if isOpen && v.dates.words+v.dates.tally.count > 0 && !v.dates.holdsDates() {
			v.becomeLabels()
		}
	case isOpen && !c.listsAnswers:
		c.judgeLabels(g, &v)
	}
	return v
}

// hadCodes reports a column whose levels were numbers in training.
func (c *column) hadCodes() bool { return c.trained != nil && c.trained.Kind == table.Category }

func (v *verdict) becomeLabels() {
	v.mode = asLabels
	v.Suffix = ""
	v.Clock = ""
}

func (c *column) judgeLabels(g *gathered, v *verdict) {
	reading := g.Reading
	v.numbers = g.numbersAmongLabels(reading)
	if withUnit, found := c.withUnit(reading, v.numbers); found {
		reading = withUnit
		v.numbers = g.numbersAmongLabels(reading)
	}
	if v.numbers.holdsNumbers(c.Name) {
		v.plan = plan{mode: asNumbers, Reading: reading}
		return
	}
	v.dates = g.datesAmongLabels()
	if v.dates.holdsDates() {
		v.mode = asDates
	}
}

// setListsApart finds the columns that list ticked answers, and returns the decimal marks of the others.
func (r *reader) setListsApart(verdicts []verdict) fileMarks {
	marks := fileMarks{separator: r.Facts.Separator}
	mayList := func(at int) bool {
		c := r.columns[at]
		return c.kind == "" && c.options.Decimal == "" && verdicts[at].numbers.listsAnswers(true)
	}
	for at := range verdicts {
		if verdicts[at].mode == asNumbers && !mayList(at) {
			marks.add(&verdicts[at].numbers.tally)
		}
	}
	commasAreForeign := marks.commas == 0 && (marks.points > 0 || marks.separator == format.Comma || r.Layout.Survey)
	for at, c := range r.columns {
		switch v := &verdicts[at]; {
		case !mayList(at):
		case v.numbers.listsAnswers(commasAreForeign):
			c.listsAnswers = true
			v.becomeLabels()
		case v.mode == asNumbers:
			marks.add(&v.numbers.tally)
		}
	}
	return marks
}

// settleOrder takes the order of day and month from the column's own cells, or else from training.
func (c *column) settleOrder(t *dateTally) (cell.DateOrder, *table.Doubt) {
	var trained cell.DateOrder
	if c.trained != nil {
		trained = c.trained.Dates
	}
	switch {
	case c.options.Dates != "":
		return c.options.Dates, nil
	case t.monthOnly > t.dayOnly:
		return cell.MonthFirst, nil
	case t.dayOnly > t.monthOnly, t.dottedProof > 0 && t.unsure == "":
		return cell.DayFirst, nil
	case trained == cell.MonthFirst && t.unsureDotted != "":
		return trained, dateDoubt(c.Name, t.unsureDotted)
	case trained != "":
		return trained, nil
	case t.unsure != "":
		return cell.DayFirst, dateDoubt(c.Name, t.unsure)
	}
	return cell.DayFirst, nil
}

func dateDoubt(column, example string) *table.Doubt {
	doubt := &table.Doubt{Column: column, Example: example}
	for i, order := range []cell.DateOrder{cell.DayFirst, cell.MonthFirst} {
		days, _ := (&cell.DateReader{Order: order}).Read(example) // the example has both readings
		doubt.Answers[i] = table.Answer{Reading: cell.TimeOf(days).Format("2 January 2006"), Dates: order}
	}
	return doubt
}
