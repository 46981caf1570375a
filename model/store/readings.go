package store

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/read"
	"logitlab/model/table"
)

// migrateReadings gives a file of version 1 what it can know of how its table was read,
// so that it gives its old answers.
func (d *Document) migrateReadings(pending *Settings) {
	fromWorkbook := d.isFromWorkbook()
	if fromWorkbook {
		d.Table.Checksum = "" // it was that of the sheet as text
	}
	for _, settings := range []*Settings{&d.Settings, pending} {
		if settings != nil {
			settings.Import.StoredPercents = fromWorkbook && d.Model != nil
			d.keepCategories(settings)
		}
	}
	if d.Model == nil {
		return
	}
	for i := range d.Model.Inputs {
		input := &d.Model.Inputs[i]
		chosen := chosenFor(d.Import, input.SourceName())
		input.StoredPercents = fromWorkbook
		input.Dates = chosen.Dates
		input.Decimal = cmp.Or(chosen.Decimal, d.Import.Decimal)
		// A mark was chosen to settle cells such as 1,234, whatever the rest of the file had.
		input.Grouped = input.Decimal != ""
		input.AgainstFile = input.Decimal != ""
	}
}

func (d *Document) isFromWorkbook() bool {
	if d.Table == nil {
		return false
	}
	ending := strings.ToLower(filepath.Ext(d.Table.Name))
	return d.Import.Sheet != "" || strings.HasPrefix(ending, ".xl") && ending != ".xls"
}

func chosenFor(options read.Options, column string) read.ColumnOptions {
	for name, chosen := range options.Columns {
		if strings.EqualFold(name, column) {
			return chosen
		}
	}
	return read.ColumnOptions{}
}

// keepCategories holds to their kind the categories that would now be read as numbers with a unit, or as durations.
func (d *Document) keepCategories(settings *Settings) {
	if d.Model == nil || d.Table == nil {
		return
	}
	for _, input := range d.Model.Inputs {
		if hasMeasuresForLevels(input) && chosenFor(settings.Import, input.SourceName()).Kind == "" {
			settings.Import = settings.Import.WithColumn(input.SourceName(), func(c *read.ColumnOptions) {
				c.Kind = table.Category
			})
		}
	}
}

func hasMeasuresForLevels(input design.Input) bool {
	return len(input.Merged) == 0 && slices.ContainsFunc(input.Levels, func(level string) bool {
		measure := cell.ParseMeasure(level, cell.DecimalBoth)
		_, duration := cell.ParseDuration(level, "")
		return measure.Unit != "" || measure.Bound != 0 || duration != cell.NotDuration
	})
}
