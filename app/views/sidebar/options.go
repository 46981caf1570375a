package sidebar

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// options is the advanced settings of a fit. Each row shows only where it applies.
type options struct {
	ui.Pane
	kit *ui.Kit
	// followers each show one setting.
	followers    []func(model.Spec)
	fields       []namedField
	interactions *fyne.Container
}

type namedField struct {
	*ui.NumberField
	name string
	row  fyne.CanvasObject
}

const optionLabelWidth = 76

func newOptions(kit *ui.Kit) *options {
	o := &options{kit: kit, interactions: widgets.Tight()}
	shrinks, mixes := func(s model.Spec) bool { return s.Penalty.Shrinks() }, func(s model.Spec) bool { return s.Penalty == model.ElasticNet }
	degrees, curves := []int{0}, []string{"Straight"}
	for degree := 2; degree <= model.MaxDegree; degree++ {
		degrees, curves = append(degrees, degree), append(curves, "Curved, degree "+strconv.Itoa(degree))
	}
	scale := widgets.NewCheck("Scale the columns first", func(on bool) { kit.Work.EditSpec(func(s *model.Spec) { s.NoScale = !on }) })
	o.followers = append(o.followers, func(s model.Spec) {
		scale.Set(!s.NoScale)
		widgets.SetVisible(scale, s.Descends())
	})
	scroll := widgets.Scrolling(
		pick(o, "Solver", []model.Solver{"", model.Batch, model.MiniBatch, model.Stochastic}, []string{"Exact (automatic)", "Batch descent", "Mini-batch descent", "Stochastic descent"},
			func(s *model.Spec) *model.Solver { return &s.Solver }),
		number(o, "Learning rate", "automatic", 1e9, model.Spec.Descends, func(s *model.Spec) *float64 { return &s.LearningRate }),
		number(o, "Iterations", phrase.Count(model.DefaultIterations), model.MaxIterations, model.Spec.Descends, func(s *model.Spec) *int { return &s.Iterations }),
		number(o, "Batch size", phrase.Count(model.DefaultBatchSize), math.MaxInt32, func(s model.Spec) bool { return s.Solver == model.MiniBatch }, func(s *model.Spec) *int { return &s.BatchSize }),
		number(o, "Tolerance", phrase.Exact(model.DefaultTolerance), 1, model.Spec.Descends, func(s *model.Spec) *float64 { return &s.Tolerance }), scale,
		pick(o, "Boundary", degrees, curves, func(s *model.Spec) *int { return &s.Degree }),
		widgets.Labelled("Interactions", optionLabelWidth, widgets.NewButton("Add…", o.askInteraction)), o.interactions,
		pick(o, "Penalty", append([]model.Penalty{""}, model.Penalties...), []string{"Only if needed", "Never", "Ridge", "Lasso", "Elastic net", "Firth"},
			func(s *model.Spec) *model.Penalty { return &s.Penalty }),
		number(o, "Lambda", "by cross-validation", 1e9, shrinks, func(s *model.Spec) *float64 { return &s.Lambda }),
		o.field("Lasso share", "", 1, mixes, model.Spec.LassoShare, func(s *model.Spec, share float64) { s.Mix = &share }),
		pick(o, "Missing cells", []bool{false, true}, []string{"Leave the row out", "Fill them in"}, func(s *model.Spec) *bool { return &s.Fill }),
		o.roles(),
		number(o, "Seed", "0", 1e15, func(model.Spec) bool { return true }, func(s *model.Spec) *uint64 { return &s.Seed }))
	o.Root = scroll
	return o
}

// pick returns a row that chooses a setting among values. Any other value shows as the first.
func pick[T comparable](o *options, name string, values []T, labels []string, setting func(*model.Spec) *T) fyne.CanvasObject {
	picker := widgets.NewPicker(func(option int) { o.kit.Work.EditSpec(func(s *model.Spec) { *setting(s) = values[option] }) })
	o.followers = append(o.followers, func(s model.Spec) { picker.Set(labels, max(0, slices.Index(values, *setting(&s)))) })
	return widgets.Labelled(name, optionLabelWidth, picker)
}

func number[T int | uint64 | float64](o *options, name, placeholder string, most float64, applies func(model.Spec) bool, setting func(*model.Spec) *T) fyne.CanvasObject {
	row := o.field(name, placeholder, most, applies, func(s model.Spec) float64 { return float64(*setting(&s)) }, func(s *model.Spec, value float64) { *setting(s) = T(value) })
	_, decimal := any(T(0)).(float64)
	o.fields[len(o.fields)-1].Whole = !decimal
	return row
}

func (o *options) field(name, placeholder string, most float64, applies func(model.Spec) bool, get func(model.Spec) float64, set func(*model.Spec, float64)) fyne.CanvasObject {
	field := ui.NewNumberField(placeholder, most, func(value float64) { o.kit.Work.EditSpec(func(s *model.Spec) { set(s, value) }) }, o.kit.Refresh)
	row := widgets.Labelled(name, optionLabelWidth, field.Field)
	o.fields = append(o.fields, namedField{field, name, row})
	o.followers = append(o.followers, func(s model.Spec) {
		field.FollowNumber(get(s))
		widgets.SetVisible(row, applies(s))
	})
	return row
}

func (o *options) roles() fyne.CanvasObject {
	rows := widgets.Column(nil)
	for _, role := range model.Roles {
		rows.Add(o.role(role))
	}
	return rows
}

// role returns a row that chooses the column that plays a role, or none.
func (o *options) role(role *model.Role) fyne.CanvasObject {
	var columns []string
	picker := widgets.NewPicker(func(option int) {
		o.kit.Work.EditSpec(func(s *model.Spec) {
			*role.Column(s) = columns[option]
			s.DropFeatures(columns[option])
		})
	})
	o.followers = append(o.followers, func(s model.Spec) {
		columns = []string{""}
		for _, column := range o.kit.Work.Table.Columns {
			if role.Accepts(column) && column.Name != s.Target {
				columns = append(columns, column.Name)
			}
		}
		picker.Set(append([]string{role.None}, columns[1:]...), slices.Index(columns, *role.Column(&s)))
	})
	return widgets.Labelled(role.Title, optionLabelWidth, picker)
}

func (o *options) refresh() {
	spec := o.kit.Work.Settings.Spec
	for _, follow := range o.followers {
		follow(spec)
	}
	o.interactions.Objects = nil
	for i, names := range spec.Interactions {
		o.interactions.Add(ui.Removable(strings.Join(names, " × "), func() {
			o.kit.Work.EditSpec(func(s *model.Spec) { s.Interactions = ui.Without(s.Interactions, i) })
		}))
	}
	widgets.SetVisible(o.interactions, len(spec.Interactions) > 0)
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

func (o *options) askInteraction() {
	features := o.kit.Work.Settings.Spec.Features
	first, second := widgets.NewPicker(func(int) {}, features...), widgets.NewPicker(func(int) {}, features...)
	o.kit.ShowDialog("Add an interaction", 420, widgets.Column(nil, widgets.NewNote("An interaction lets the effect of one ticked feature depend on another."),
		widgets.Row([]float32{1, 0, 1}, first, widgets.NewLabel("×"), second)), ui.Cancel, ui.Choice{Label: "Add", Action: func() error {
		if first.Selected < 0 || second.Selected < 0 || first.Selected == second.Selected {
			return errors.New("choose two different features")
		}
		pair := []string{features[min(first.Selected, second.Selected)], features[max(first.Selected, second.Selected)]}
		o.kit.Work.EditSpec(func(s *model.Spec) {
			if !slices.ContainsFunc(s.Interactions, func(other []string) bool { return slices.Equal(other, pair) }) {
				s.Interactions = append(s.Interactions, pair)
			}
		})
		return nil
	}})
	o.kit.Focus(first)
}
