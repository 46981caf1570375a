package read

import (
	"cmp"
	"slices"

	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/layout"
	"logitlab/model/table"
)

// Trained is a column as it was read before. Reading starts from that, and only a file's clear evidence overrules it.
type Trained struct {
	Name string
	Kind table.Kind
	table.Lineage
	Levels []string
	// Whole tells that no number had decimals.
	Whole bool
}

func knownNames(trained []Trained) []string {
	var names []string
	for _, t := range trained {
		names = append(names, t.SourceOf(t.Name))
		if t.Label != "" {
			names = append(names, t.Label)
		}
	}
	return names
}

// mode is how a column's cells are gathered. It is guessed from the file's
// head, and the file is read again if all its cells tell otherwise.
type mode int

const (
	asLabels mode = iota
	asNumbers
	asDates
	// asTexts keeps each cell apart, since a dictionary of IDs would only cost time.
	asTexts
)

// plan is how a pass reads a column.
type plan struct {
	mode mode
	// refusesDurations is set where training had plain numbers, which may have counted seconds or days.
	refusesDurations bool
	cell.Reading
}

// column is what is known about a position in the file's rows.
type column struct {
	layout.Column
	options ColumnOptions
	// kind is set where it is not left to the cells.
	kind table.Kind
	// trained and declared may be nil.
	trained  *Trained
	declared *format.Variable
	inSurvey bool

	plan  plan
	doubt *table.Doubt
	// listsAnswers marks a column of cells such as "1,3", which are no decimals.
	listsAnswers bool
}

func (r *reader) planColumns(trained []Trained) {
	names := r.Layout.Names()
	for at, options := range r.Options.forColumns(names) {
		c := &column{Column: r.Layout.Columns[at], options: options, kind: options.Kind, inSurvey: r.Layout.Survey}
		c.plan.Reading = cell.Reading{
			Decimal:        cmp.Or(options.Decimal, cell.DecimalPoint),
			Dates:          cmp.Or(options.Dates, cell.DayFirst),
			Limits:         options.Limits,
			StoredPercents: r.Options.StoredPercents,
			MissingCodes:   options.Missing,
		}
		if r.Layout.HasOnlyNumbers(at) {
			c.plan.mode = asNumbers
		}
		if r.Facts.Variables != nil {
			c.declare(&r.Facts.Variables[at])
		}
		r.columns = append(r.columns, c)
	}
	for i := range trained {
		if at, err := trained[i].Locate(trained[i].Name, names); err == nil {
			r.columns[at].follow(&trained[i])
		}
	}
	for _, c := range r.columns {
		hasNamedCodes := c.declared != nil && c.declared.Levels != nil && c.plan.mode == asNumbers
		if hasNamedCodes && c.kind == table.Category {
			c.kind = table.Number // which keeps the order of the codes
		}
		if c.kind != "" {
			c.plan.mode = modeOf(c.kind)
		}
	}
}

func modeOf(kind table.Kind) mode {
	switch kind {
	case table.Number:
		return asNumbers
	case table.Date:
		return asDates
	}
	return asLabels
}

// declare takes in what a statistics file says about the column.
func (c *column) declare(variable *format.Variable) {
	c.declared = variable
	c.plan.MissingCodes = slices.Concat(c.plan.MissingCodes, variable.Missing)
	c.plan.MissingRange = variable.MissingRange
	switch variable.Type {
	case format.Number, format.Percent, format.Duration:
		c.plan.mode = asNumbers
	case format.Date:
		c.plan.mode = asDates
	}
}

// follow starts from how the column was read in training.
func (c *column) follow(t *Trained) {
	c.trained = t
	c.kind = cmp.Or(c.kind, t.ReadAs, t.Kind)
	p := &c.plan
	p.Decimal = cmp.Or(c.options.Decimal, t.Decimal, p.Decimal)
	p.Dates = cmp.Or(c.options.Dates, t.Dates, p.Dates)
	p.Suffix = t.Suffix
	p.Clock = t.Clock
	p.refusesDurations = t.Clock == "" && t.Unit != "minutes"
	p.Limits = cmp.Or(p.Limits, t.Limits)
	p.StoredPercents = t.StoredPercents
	p.MissingCodes = slices.Concat(p.MissingCodes, t.MissingCodes)
	p.MissingRange = cmp.Or(p.MissingRange, t.MissingRange)
	for _, level := range t.Levels[:min(len(t.Levels), 1000)] {
		if cell.SpellsMissing(level) {
			c.options.Values = append(slices.Clip(c.options.Values), level)
		}
	}
}

// guessFromHead settles the plans on the file's head, so that one pass over the rest is usually enough.
func (r *reader) guessFromHead() {
	if r.Layout.IsDeclared() {
		return
	}
	g := r.newGathering(len(r.Facts.Head), true)
	worker, pass := g.newWorker(), scanner{origin: &r.Origin}
	for _, row := range r.Facts.Head {
		pass.sort(row.Clone(), &batchNotes{}, worker)
	}
	_ = worker.Flush() // the capacity is the number of rows
	r.settle(g)
	const manyRows = 100_000
	if r.Facts.MostRows <= manyRows || g.rows <= format.HeadRows/2 {
		return
	}
	for at, c := range r.columns {
		if c.plan.mode == asLabels && c.kind != table.Category && g.columns[at].hardlyRepeats() {
			c.plan.mode = asTexts
		}
	}
}
