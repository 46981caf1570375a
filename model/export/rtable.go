package export

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/model/table"
)

// rWriter writes an R script. The table is the data frame d, with a plain variable for each column that is needed.
type rWriter struct {
	*store.Document
	strings.Builder
	// read is the table as it was read, and table as it stands after the steps written so far.
	read  *read.File
	table *table.Table
	// seen holds what R cannot tell about the cells in each position of the file.
	seen []seenCells
	// origins and variables are by a column's present name.
	origins   map[string]origin
	variables map[string]string
	taken     map[string]bool
	steps     int
	// hasFormulas tells that the functions for them have been written.
	hasFormulas bool
}

// origin is a column as it was read or derived, before its levels were named, merged or split.
type origin struct {
	column *table.Column
	table  *table.Table
	// cells is how R refers to a derived column.
	cells string
}

func (r *rWriter) line(format string, args ...any) { fmt.Fprintf(&r.Builder, format+"\n", args...) }

// rString uses only escapes that R accepts side by side.
func rString(text string) string {
	var quoted strings.Builder
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			quoted.WriteString(`\` + string(c))
		case c >= ' ' && c <= '~' || c == '\n':
			quoted.WriteRune(c)
		case c != 0:
			fmt.Fprintf(&quoted, `\U{%x}`, c)
		}
	}
	return `"` + quoted.String() + `"`
}

func rVector(items []string) string { return "c(" + strings.Join(items, ", ") + ")" }

func rStrings(texts []string) string { return rVector(mapped(texts, rString)) }

var (
	notInRNames = regexp.MustCompile(`[^A-Za-z0-9_.]+`)
	needsPrefix = regexp.MustCompile(`^([^A-Za-z]|$|(if|else|repeat|while|function|for|next|break|in|TRUE|FALSE|NULL|Inf|NaN|NA.*)$)`)
)

func (r *rWriter) newVariable(column string) string {
	name := strings.Trim(notInRNames.ReplaceAllString(column, "_"), "_")
	if needsPrefix.MatchString(name) {
		name = "x" + name
	}
	for r.taken[name] {
		name += "_"
	}
	r.variables[column], r.taken[name] = name, true
	return name
}

// variable returns a column's variable, and reads the column the first time that it is asked for.
func (r *rWriter) variable(name string) string {
	column, err := r.table.Column(name)
	if err != nil {
		return "NULL" // the steps and the fit have already found every column that is asked for
	}
	if variable, known := r.variables[column.Name]; known {
		return variable
	}
	from, variable := r.origins[column.Name], r.newVariable(column.Name)
	if column.Caption() != column.Name {
		r.line("# Column %s: %s", remark(column.Name), remark(column.Caption()))
	}
	if from.cells == "" {
		from.cells = r.readColumn(from.column) + "[d$.row]"
	}
	r.line("d$%s <- %s", variable, from.cells)
	if column.Kind == table.Category || r.fitsNamedValues(column) {
		r.recode("d$"+variable, from, column.Categories())
	}
	return variable
}

// fitsNamedValues reports a column of numbers, some with names, that the fit takes for levels.
func (r *rWriter) fitsNamedValues(column *table.Column) bool {
	if r.steps < len(r.Steps) || column.Lineage.Merged == nil {
		return false
	}
	for _, in := range r.Model.Inputs {
		if in.Name == column.Name {
			return in.IsCategory()
		}
	}
	target, _ := r.table.Column(r.Spec.Target) // the model was trained on it
	return column == target && r.Spec.Trials == ""
}

// recode turns each value that R has read into the level that it has become, where any differs.
func (r *rWriter) recode(cells string, from origin, now *table.Column) {
	var values, levels []string
	seen := map[string]bool{}
	for row := range now.Len() {
		before := from.table.RowAt(r.table.RowNumber(row))
		value := from.column.Cell(before)
		if !seen[value] && !now.IsMissing(row) {
			seen[value] = true
			values = append(values, rValue(from.column, before))
			levels = append(levels, rString(now.Cell(row)))
		}
	}
	if !slices.Equal(values, levels) {
		r.line("%[1]s <- recoded(%[1]s,\n  from = %s,\n  to = %s)", cells, rVector(values), rVector(levels))
	}
}

func rValue(column *table.Column, row int) string {
	if column.Kind.Numeric() {
		return phrase.Exact(column.Numbers[row])
	}
	return rString(column.Cell(row))
}

// writeStep writes the steps that drop rows or derive a column. The others take effect as a column is asked for.
func (r *rWriter) writeStep(ctx context.Context, step prepare.Step) error {
	after, err := prepare.Apply(ctx, r.table, step)
	if err != nil {
		return err
	}
	r.line("# Step: %s", remark(step.Describe()))
	column, _ := r.table.Column(step.Column) // Apply found it, if the step has one
	name := cell.Clean(step.Name)
	switch step.Action {
	case prepare.Exclude:
		r.line("d <- d[!d$.row %%in%% %s, , drop = FALSE]", rRuns(step.Rows))
	case prepare.Filter:
		r.line("d <- d[which(%s), , drop = FALSE]", rCondition("d$"+r.variable(step.Column), column, step))
	case prepare.Derive:
		cells := "d$" + r.variable(step.Column)
		made := "d$" + r.newVariable(name)
		test := rCondition(cells, column, step)
		r.line(`%s <- ifelse(%s %%in%% TRUE, "yes", ifelse(is.na(%s), NA, "no"))`, made, "("+test+")", cells)
		r.origins[name] = origin{column: after.Columns[len(after.Columns)-1], table: after, cells: made}
	case prepare.Compute:
		made := after.Columns[len(after.Columns)-1]
		r.origins[name] = origin{column: made, table: after, cells: r.writeFormula(made)}
	default:
		r.follow(column, after)
	}
	r.table = after
	r.steps++
	if r.steps == len(r.Steps) {
		r.forgetNamedNumbers()
	}
	return nil
}

// follow forgets the variables of the columns that a step changed. Any new one is made from the step's own.
func (r *rWriter) follow(own *table.Column, after *table.Table) {
	before := r.table.Names()
	for _, column := range after.Columns {
		if !slices.Contains(before, column.Name) {
			r.origins[column.Name] = r.origins[own.Name]
		}
		if !slices.Contains(r.table.Columns, column) {
			delete(r.variables, column.Name)
		}
	}
}

// forgetNamedNumbers has those columns read again for the fit, since steps compare their numbers.
func (r *rWriter) forgetNamedNumbers() {
	for _, column := range r.table.Columns {
		if column.Kind.Numeric() && r.fitsNamedValues(column) {
			delete(r.variables, column.Name)
		}
	}
}

func rCondition(cells string, column *table.Column, step prepare.Step) string {
	var values []string
	if column.Kind.Numeric() {
		for _, text := range step.Values {
			value, _ := column.Kind.Parse(text) // the step has read it
			values = append(values, phrase.Exact(value))
		}
	} else {
		levels := column.Categories()
		for at, chosen := range levels.Chosen(step.Values) {
			if chosen {
				values = append(values, rString(levels.Levels[at]))
			}
		}
	}
	switch step.Test {
	case prepare.Present:
		return "!is.na(" + cells + ")"
	case prepare.Is:
		return cells + " %in% " + rVector(values)
	case prepare.IsNot:
		return "!" + cells + " %in% " + rVector(values)
	}
	return cells + " " + string(step.Test) + " " + rVector(values)
}

// rRuns writes whole numbers, with each run of them as a range.
func rRuns(numbers []int) string {
	var runs []span
	for _, number := range numbers {
		if last := len(runs) - 1; last >= 0 && runs[last].to == number-1 {
			runs[last].to = number
		} else {
			runs = append(runs, span{from: number, to: number})
		}
	}
	return rVector(mapped(runs, span.String))
}

// span is a range of lines or rows, with both its ends.
type span struct{ from, to int }

func (r span) String() string {
	if r.from == r.to {
		return strconv.Itoa(r.from)
	}
	return fmt.Sprintf("%d:%d", r.from, r.to)
}
