package datatab

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/ui"
	"logitlab/app/workspace"
	"logitlab/model/cell"
	"logitlab/model/formula"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// formulaEditor takes a formula, and shows what it gives as it is typed.
type formulaEditor struct {
	kit *ui.Kit
	// table has the columns that it may use, and column is the one that is being changed, if any.
	table      *table.Table
	column     *table.Column
	name, text *widgets.Field
	use        *widgets.Picker
	verdict    *formulaVerdict
	preview    *widgets.Grid
	working    *jobs.Lane
	dialog     *ui.Dialog
}

// askFormula adds a formula's column, or changes one. It tells done the column's name.
func askFormula(kit *ui.Kit, column *table.Column, done func(name string)) {
	work := kit.Work
	e := &formulaEditor{
		kit:     kit,
		table:   work.Table,
		column:  column,
		name:    widgets.NewField("such as BMI", nil),
		use:     widgets.NewPicker(func(int) {}),
		verdict: newFormulaVerdict(),
		preview: kit.NewGrid(),
		working: kit.NewLane(),
	}
	e.text = widgets.NewField(`such as weight / height^2, or IF(age >= 65, "older", "younger")`, e.typed)
	title, verb := "Add a column from a formula", "Add"
	if column != nil {
		title, verb = "Change the formula for "+phrase.Line(column.Name, 40), "Change"
		e.table = prepare.Before(work.Settings.Steps, work.Table, column)
		e.name.Set(column.Name)
		e.text.Set(prepare.FormulaNow(work.Settings.Steps, column))
		e.text.CursorColumn = len([]rune(e.text.Text))
	}
	e.use.Set(useLabels(nil), int(workspace.InPlace))
	accept := ui.Choice{Label: verb, Action: func() error { return e.accept(done) }}
	e.dialog = kit.ShowDialog(title, 680, e.content(), ui.Cancel, accept)
	e.typed(e.text.Text)
	if column == nil {
		kit.Focus(e.name)
	} else {
		kit.Focus(e.text)
	}
}

func (e *formulaEditor) content() fyne.CanvasObject {
	const width = 62
	use := widgets.Labelled("Use it as", width, e.use)
	widgets.SetVisible(use, e.column == nil)
	return widgets.Column(nil,
		widgets.Labelled("Name", width, e.name),
		widgets.Labelled("Formula", width, e.text),
		widgets.Labelled("Insert", width, container.NewGridWithColumns(2, e.columnPicker(), e.functionPicker())),
		widgets.Sized(0, 54, e.verdict.Root),
		widgets.Sized(0, 190, e.preview),
		use)
}

func (e *formulaEditor) columnPicker() *widgets.Picker {
	var captions []string
	for _, column := range e.table.Columns {
		caption := column.Name
		if column.Lineage.Label != "" {
			caption += ": " + column.Lineage.Label
		}
		captions = append(captions, caption)
	}
	return e.newInserter("a column", captions, func(at int) (before, after string) {
		return formula.Quote(e.table.Columns[at].Name), ""
	})
}

func (e *formulaEditor) functionPicker() *widgets.Picker {
	var captions []string
	for _, f := range formula.Functions() {
		captions = append(captions, f.Name+": "+f.About)
	}
	return e.newInserter("a function", captions, func(at int) (before, after string) {
		return formula.Functions()[at].Name + "(", ")"
	})
}

// newInserter returns a picker that puts text on both sides of the formula's cursor.
func (e *formulaEditor) newInserter(what string, captions []string, text func(int) (string, string)) *widgets.Picker {
	picker := widgets.NewPicker(nil, captions...)
	picker.Placeholder = what
	picker.OnPicked = func(option int) {
		picker.Set(captions, -1)
		before, after := text(option)
		typed := []rune(e.text.Text)
		at := min(e.text.CursorColumn, len(typed))
		e.text.Set(string(typed[:at]) + before + after + string(typed[at:]))
		e.text.CursorColumn = at + len([]rune(before))
		e.typed(e.text.Text)
		e.kit.Focus(e.text)
	}
	return picker
}

// useLabels is in the order of the uses.
func useLabels(columns []*table.Column) []string {
	var names []string
	for _, column := range columns {
		names = append(names, column.Name)
	}
	return []string{
		"a feature, in place of " + phrase.Line(cmp.Or(strings.Join(names, ", "), "its columns"), 50),
		"a further feature",
		"the target",
		"a filter: keep the rows with yes",
		"just a column",
	}
}

func (e *formulaEditor) compile(text string) (*formula.Compiled, error) {
	compiled, err := formula.Compile(text, e.table)
	if err == nil {
		return compiled, compiled.Absent
	}
	if mistake, is := errors.AsType[*formula.Mistake](err); is && mistake.LacksColumn && e.column != nil {
		if _, later := formula.Compile(text, e.kit.Work.Table); later == nil {
			mistake.Words = "a formula can use only the columns that were made before its own"
		}
	}
	return nil, err
}

func (e *formulaEditor) typed(text string) {
	e.dialog.Complain("")
	e.working.Stop()
	compiled, err := e.compile(text)
	if err != nil {
		e.verdict.showMistake(text, err)
		e.preview.Set(previewOf(e.table, e.table.Columns))
		return
	}
	used := slices.DeleteFunc(slices.Clone(e.table.Columns), func(c *table.Column) bool {
		return !slices.Contains(compiled.Columns, c)
	})
	e.use.Set(useLabels(used), e.use.Selected)
	e.working.Start("Trying the formula", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		result, err := compiled.Column(ctx, "Result")
		if err != nil {
			return nil, err
		}
		words := describeResult(result, used) + " " + compiled.Note
		return func() {
			e.verdict.showResult(words)
			e.preview.Set(previewOf(e.table, append([]*table.Column{result}, used...)))
		}, nil
	})
}

func previewOf(t *table.Table, columns []*table.Column) tableSource {
	part := &table.Table{Columns: columns, Rows: t.Rows, SourceRows: t.SourceRows}
	return tableSource{Table: part, features: map[string]bool{}, decimals: map[int]int{}}
}

// longestOwnName is the longest formula that serves as its own name, as log(income) does.
const longestOwnName = 24

func (e *formulaEditor) accept(done func(name string)) error {
	work := e.kit.Work
	compiled, err := e.compile(e.text.Text)
	if err != nil {
		return err
	}
	name := cell.Clean(e.name.Text)
	if name == "" && len(compiled.Text) <= longestOwnName {
		name = cell.Clean(strings.TrimPrefix(compiled.Text, "="))
	}
	others := &table.Table{Columns: slices.DeleteFunc(slices.Clone(work.Table.Columns), func(c *table.Column) bool {
		return c == e.column
	})}
	if err := prepare.CheckNewName(others, name); err != nil {
		return err
	}
	use := workspace.FormulaUse(e.use.Selected)
	switch {
	case e.column != nil:
		work.ChangeFormula(e.column, name, compiled.Text)
	case use == workspace.AsFilter && !slices.Contains(compiled.Labels, cell.Yes):
		return errors.New("a filter needs a formula that gives yes or no, such as age >= 18")
	case use <= workspace.AsFeature && work.Target() != nil && compiled.Uses(work.Target()):
		return errors.New("this formula uses the target, so as a feature it would give the answer away")
	default:
		work.AddFormula(name, compiled, use)
	}
	done(name)
	return nil
}
