package sidebar

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/widgets"
)

// options is the advanced settings of a fit, in three folded groups.
type options struct {
	ui.Pane
	kit *ui.Kit
	// followers each show one setting.
	followers []func(model.Spec)
	fields    []namedField
}

// setting is the control of one choice.
type setting struct {
	control fyne.CanvasObject
	// applies tells whether it shows, and told says what it is set to, which is nothing at its default.
	applies func(model.Spec) bool
	told    func(model.Spec) string
}

const optionLabelWidth = 76

func newOptions(kit *ui.Kit) *options {
	o := &options{kit: kit}
	o.Root = widgets.Scrolling(
		o.group("The model", "Interactions, selection, penalty",
			[]setting{flexibleNote()},
			o.each(model.TermOptions),
			[]setting{o.interactions()},
			o.each(model.SelectionOptions),
			[]setting{o.kept()},
			o.each(model.PenaltyOptions)),
		widget.NewSeparator(),
		o.group("The rows", "Weights, offset, missing values", o.roles(), o.each(model.RowOptions)),
		widget.NewSeparator(),
		o.group("The solver", "Gradient descent, seed", o.each(model.SolverOptions), o.each(model.ChanceOptions)),
	)
	return o
}

// flexibleNote stands in for the choices that a flexible model makes for itself.
func flexibleNote() setting {
	return setting{
		control: widgets.NewNote("A flexible model finds its own shapes and pairs, and holds its own weights back."),
		applies: func(s model.Spec) bool { return s.Flexible },
		told:    func(model.Spec) string { return "Flexible" },
	}
}

// group returns some settings under a fold. While that is closed it says what is set, or else what it holds.
func (o *options) group(title, holds string, lists ...[]setting) fyne.CanvasObject {
	settings := slices.Concat(lists...)
	controls := widgets.Column(nil)
	for _, s := range settings {
		controls.Add(s.control)
	}
	controls.Hide()
	summary := widgets.NewNote(holds)
	indented := widgets.Pad(widgets.FoldIndent, 0, summary)
	var fold *widgets.Fold
	fold = widgets.NewFold(title, func() {
		o.kit.FinishTyping()
		widgets.SetVisible(controls, fold.Open)
		widgets.SetVisible(indented, !fold.Open)
		o.kit.Arrange()
	})
	o.follow(func(spec model.Spec) {
		if set := showSettings(settings, spec); set != nil {
			summary.SetToned(strings.Join(set, "; "), widgets.Accent)
		} else {
			summary.SetToned(holds, widgets.Muted)
		}
	})
	return widgets.Tight(fold, indented, controls)
}

// showSettings shows the settings that apply, and tells those that are not at their defaults.
func showSettings(settings []setting, spec model.Spec) (set []string) {
	for _, s := range settings {
		applies := s.applies(spec)
		widgets.SetVisible(s.control, applies)
		if told := s.told(spec); applies && told != "" {
			set = append(set, told)
		}
	}
	return set
}

func (o *options) follow(follower func(model.Spec)) { o.followers = append(o.followers, follower) }

func (o *options) refresh() {
	for _, follow := range o.followers {
		follow(o.kit.Work.Settings.Spec)
	}
}

// mistake tells of a field in view that holds no usable number.
func (o *options) mistake() error {
	for _, field := range o.fields {
		if field.Problem != nil && field.row.Visible() {
			return fmt.Errorf("%s: %w", field.name, field.Problem)
		}
	}
	return nil
}

func (o *options) forgetMistakes() {
	for _, field := range o.fields {
		field.Problem = nil
	}
}
