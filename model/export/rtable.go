package export

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"logitlab/model/cell"
	"logitlab/model/format"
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
	read      *read.File
	table     *table.Table
	variables map[string]string
	taken     map[string]bool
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
	source := r.read.Columns[slices.Index(r.table.Columns, column)]
	cells, missing := fmt.Sprintf("cells[d$.row, %d]", slices.Index(r.read.Layout.Names(), source.Name)+1), rStrings(source.Lineage.MissingCodes)
	switch source.Kind {
	case table.Number:
		cells = fmt.Sprintf("as_number(%s, decimal = %q, missing = %s)", cells, string(source.Lineage.Decimal), missing)
	case table.Date:
		cells = fmt.Sprintf("as_days(%s, order = %q)", cells, string(source.Lineage.Dates))
	default:
		cells = fmt.Sprintf("as_label(%s, %s)", cells, rStrings(source.Categories().Levels))
	}
	r.line("d$%s <- %s", r.newVariable(column.Name), cells)
	return r.variables[column.Name]
}

func (r *rWriter) readTable(ctx context.Context, options Options) (err error) {
	source := options.Source
	if source == nil && (r.Table == nil || r.Table.Path == "") {
		return errors.New("an R script repeats a fit from its table, and this model has no table file; open it in the window, or choose another format")
	} else if source == nil {
		source = format.FromFile(r.Table.Path)
	}
	if r.read, err = read.Table(ctx, source, r.Import, nil); err != nil {
		return fmt.Errorf("an R script needs the model's table: %w", err)
	}
	r.table = r.read.Table
	if r.Table != nil && !r.Table.Matches(r.table) {
		return fmt.Errorf("%s has changed since this model was trained, so an R script would not repeat the fit; train again", source.Name)
	}
	layout, facts := r.read.Layout, r.read.Facts
	if facts.Wrapped {
		return fmt.Errorf("%s holds each line in one cell, which an R script cannot read; split it into columns in a spreadsheet first", source.Name)
	}
	skipped := []string{"seq_len(" + strconv.Itoa(layout.FirstLine-1) + ")"}
	for _, skip := range r.read.Skipped {
		if last := skip.Line + skip.Lines - 1; last >= layout.FirstLine {
			skipped = append(skipped, fmt.Sprintf("%d:%d", skip.Line, last))
		}
	}
	switch {
	case facts.Sheet != "":
		r.line("cells <- read_sheet(%s, sheet = %s, skip = %s)", rPath(source.Path, options.Destination), rString(facts.Sheet), rVector(skipped))
	case source.Path == "":
		r.line("# The table is a sample or was pasted, so here it is.\nlines <- strsplit(%s, \"\\r\\n|\\r|\\n\")[[1]]", rString(string(source.Bytes())))
	default:
		r.line("lines <- read_lines(%s, encoding = %s)", rPath(source.Path, options.Destination), rString(strings.ToUpper(facts.Encoding)))
	}
	if facts.Sheet == "" {
		r.line("cells <- split_cells(lines, separator = %s, skip = %s, columns = %d)", rString(strings.Trim(string(facts.Separator.Byte()), " ")), rVector(skipped), len(layout.Columns))
	}
	r.line("stopifnot(\"R and Logitlab read different rows\" = nrow(cells) == %d)\nd <- data.frame(.row = seq_len(nrow(cells)))", r.read.Rows)
	return nil
}

// rPath lets the script find the table from its own folder, so that the two can move together.
func rPath(path, destination string) string {
	if folder, err := filepath.Abs(filepath.Dir(destination)); err == nil && destination != "" {
		if relative, err := filepath.Rel(folder, path); err == nil {
			return "beside_script(" + rString(filepath.ToSlash(relative)) + ")"
		}
	}
	return rString(filepath.ToSlash(path))
}

func (r *rWriter) writeStep(ctx context.Context, step prepare.Step) error {
	after, err := prepare.Apply(ctx, r.table, step)
	if err != nil {
		return err
	}
	r.line("# %s", remark(step.Describe()))
	defer func() { r.table = after }()
	if step.Action == prepare.Exclude {
		r.line("d <- d[!d$.row %%in%% %s, , drop = FALSE]", rVector(mapped(step.Rows, strconv.Itoa)))
		return nil
	}
	column, _ := r.table.Column(step.Column) // Apply found it
	variable, name := r.variable(step.Column), cell.Clean(step.Name)
	switch cells := "d$" + variable; step.Action {
	case prepare.Rename:
		delete(r.variables, column.Name)
		r.variables[name] = variable
	case prepare.Merge:
		r.line("%[1]s <- ifelse(%[2]s, %[3]s, as.character(%[1]s))", cells, rCondition(cells, column, prepare.Step{Test: prepare.Is, Values: step.Values}), rString(name))
	case prepare.Filter:
		r.line("d <- d[which(%s), , drop = FALSE]", rCondition(cells, column, step))
	default:
		r.line(`d$%s <- ifelse(is.na(%s), NA, ifelse(%s, "yes", "no"))`, r.newVariable(name), cells, rCondition(cells, column, step))
	}
	return nil
}

func rCondition(cells string, column *table.Column, step prepare.Step) string {
	matcher := cell.NewMatcher(column.Levels)
	values := rVector(mapped(step.Values, func(text string) string {
		if value, err := column.Kind.Parse(text); err == nil && column.Kind.Numeric() {
			return phrase.Exact(value)
		} else if at := matcher.Find(text); at >= 0 {
			return rString(column.Levels[at])
		}
		return rString(text)
	}))
	switch step.Test {
	case prepare.Present:
		return "!is.na(" + cells + ")"
	case prepare.Is:
		return cells + " %in% " + values
	case prepare.IsNot:
		return "!" + cells + " %in% " + values
	}
	return cells + " " + string(step.Test) + " " + values
}
