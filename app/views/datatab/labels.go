package datatab

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model/cell"
	"logitlab/model/format"
	"logitlab/model/phrase"
	"logitlab/model/prepare"
	"logitlab/model/table"
	"logitlab/widgets"
)

// mostNamedLevels is as many as anyone types. A codebook can name any number.
const mostNamedLevels = 30

// labelForm holds what a column and its levels are called.
type labelForm struct {
	column            *table.Column
	name, label, unit *widgets.Field
	levels            []string
	levelNames        []*widgets.Field
}

func newLabelForm(column *table.Column) *labelForm {
	f := &labelForm{
		column: column,
		name:   ui.FilledField("As in the file", column.Name),
		label:  ui.FilledField("What it is, in words", column.Lineage.Label),
		unit:   ui.FilledField("such as years or mmHg", column.Lineage.Unit),
	}
	levels := column.FewLevels()
	areCodes := column.Kind == table.Number && column.Whole && len(levels) <= 10
	if areCodes || column.Kind == table.Category && len(levels) <= mostNamedLevels {
		f.levels = levels
	}
	return f
}

func (f *labelForm) content() fyne.CanvasObject {
	const width = 110
	rows := []fyne.CanvasObject{widgets.Labelled("Name", width, f.name), widgets.Labelled("Label", width, f.label)}
	if f.column.Kind == table.Number {
		rows = append(rows, widgets.Labelled("Unit", width, f.unit))
	}
	if f.levels == nil {
		return widgets.Column(nil, rows...)
	}
	var named []fyne.CanvasObject
	for _, level := range f.levels {
		spelling := f.column.Lineage.SpellingOf(level)
		field := widgets.NewField(level, nil)
		if spelling != level {
			field.Set(level)
		}
		f.levelNames = append(f.levelNames, field)
		named = append(named, widgets.Labelled(phrase.Line(spelling, 16), width, field))
	}
	note := "Names for its levels. Their order and the reference stay as they are."
	if f.column.Kind == table.Number {
		note = "Names for its values. With a name for each, it becomes a category."
	}
	const rowHeight, rowsInView = 34, 6
	list := widgets.Sized(0, rowHeight*float32(min(len(named), rowsInView)), widgets.Scrolling(named...))
	return widgets.Column(nil, append(rows, widgets.NewNote(note), list)...)
}

// steps returns only what has been changed.
func (f *labelForm) steps() ([]prepare.Step, error) {
	labelling := prepare.Labelling{Column: f.column.Name}
	if label := cell.Clean(f.label.Text); label != f.column.Lineage.Label {
		labelling.Label = &label
	}
	if unit := cell.Clean(f.unit.Text); unit != f.column.Lineage.Unit {
		labelling.Unit = &unit
	}
	var names []string
	for i, level := range f.levels {
		spelling := f.column.Lineage.SpellingOf(level)
		name := cmp.Or(cell.Clean(f.levelNames[i].Text), spelling)
		if slices.Contains(names, name) {
			return nil, errors.New("give each level a name of its own; to join levels, merge them")
		}
		names = append(names, name)
		if name != level {
			labelling.Levels = append(labelling.Levels, table.LevelName{Value: spelling, Name: name})
		}
	}
	var steps []prepare.Step
	if labelling.Label != nil || labelling.Unit != nil || labelling.Levels != nil {
		steps = append(steps, prepare.Step{Action: prepare.Label, Labels: []prepare.Labelling{labelling}})
	}
	if name := cell.Clean(f.name.Text); name != f.column.Name {
		steps = append(steps, prepare.Step{Action: prepare.Rename, Column: f.column.Name, Name: name})
	}
	return steps, nil
}

func askLabels(kit *ui.Kit, column *table.Column) {
	form := newLabelForm(column)
	instead := func(label string, ask func(*ui.Kit)) *widgets.Button {
		return widgets.NewQuietButton(label, nil, func() {
			kit.CloseTopDialog()
			ask(kit)
		})
	}
	atOnce := widgets.Row(ui.FirstGrows, widgets.NewNote("Label all columns from"),
		instead("a codebook…", askCodebook), instead("one line of text…", askLabelLine))
	body := widgets.Column(nil, form.content(), atOnce)
	use := ui.Choice{Label: "Use these", Action: func() error {
		steps, err := form.steps()
		kit.Work.Prepare(steps...)
		return err
	}}
	kit.ShowDialog("What to call "+column.Name, 460, body, ui.Cancel, use)
	kit.Focus(form.label)
}

func askCodebook(kit *ui.Kit) {
	kit.ChooseTable("Choose a codebook: a table of column, label, unit and levels", func(path string) {
		kit.Work.ReadCodebook(format.FromFile(path))
	})
}

func askLabelLine(kit *ui.Kit) {
	title := "Paste a label for each of the " + phrase.Counted(len(kit.Work.File.Columns), "column")
	kit.AskText(title, "such as: age, weight, outcome", "", "Use these", func(line string) error {
		step, err := prepare.LabelsFromLine(kit.Work.Table, line)
		if err == nil {
			kit.Work.Prepare(step)
		}
		return err
	})
}
