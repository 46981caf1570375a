package sidebar

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// These are the settings that name columns.

// titles returns what the list of features calls some columns.
func (o *options) titles(names ...string) []string {
	labels := map[string]string{}
	for _, column := range o.kit.Work.Table.Columns {
		labels[column.Name] = column.Title()
	}
	titles := make([]string, len(names))
	for i, name := range names {
		titles[i] = cmp.Or(labels[name], name)
	}
	return titles
}

func (o *options) roles() (settings []setting) {
	for _, role := range model.Roles {
		settings = append(settings, o.role(role))
	}
	return settings
}

// role chooses the column that plays a role, or none.
func (o *options) role(role *model.Role) setting {
	var columns []string
	picker := widgets.NewPicker(func(option int) {
		o.kit.Work.EditSpec(func(s *model.Spec) {
			*role.Column(s) = columns[option]
			s.DropFeatures(columns[option])
		})
	})
	o.follow(func(s model.Spec) {
		columns = []string{""}
		for _, column := range o.kit.Work.Table.Columns {
			if role.Accepts(column) && column.Name != s.Target {
				columns = append(columns, column.Name)
			}
		}
		picker.Set(append([]string{role.None}, o.titles(columns[1:]...)...), slices.Index(columns, *role.Column(&s)))
	})
	return setting{
		control: widgets.Labelled(role.Title, optionLabelWidth, picker),
		// A role that is set stays in view, so that it can be unset.
		applies: func(s model.Spec) bool {
			canPlay := len(columns) > 1 && (role != model.Offset || s.TakesOffset(o.kit.Work.Target()))
			return canPlay || *role.Column(&s) != ""
		},
		told: func(s model.Spec) string { return toldList(role.Title, o.titles(*role.Column(&s))...) },
	}
}

func toldList(title string, items ...string) string {
	list := phrase.List(items)
	if list == "" {
		return ""
	}
	return title + ": " + list
}

// list returns a control that adds to a list, over the items, each of which can be removed.
func (o *options) list(
	title string, add fyne.CanvasObject, items func(model.Spec) []string, remove func(s *model.Spec, at int),
) setting {
	lines := widgets.Tight()
	o.follow(func(s model.Spec) {
		lines.Objects = nil
		for at, item := range items(s) {
			lines.Add(ui.Removable(item, func() { o.kit.Work.EditSpec(func(s *model.Spec) { remove(s, at) }) }))
		}
		widgets.SetVisible(lines, len(lines.Objects) > 0)
	})
	return setting{
		control: widgets.Tight(widgets.Labelled(title, optionLabelWidth, add), lines),
		told:    func(s model.Spec) string { return toldList(title, items(s)...) },
	}
}

// kept chooses the features that selection never drops.
func (o *options) kept() setting {
	var offered []string
	picker := widgets.NewPicker(func(option int) {
		o.kit.Work.EditSpec(func(s *model.Spec) { s.Keep = append(s.Keep, offered[option]) })
	})
	picker.Placeholder = "Choose a feature"
	o.follow(func(s model.Spec) {
		isKept := func(name string) bool { return slices.Contains(s.Keep, name) }
		offered = slices.DeleteFunc(slices.Clone(s.Features), isKept)
		picker.Set(o.titles(offered...), -1)
	})
	kept := o.list("Always keep", picker,
		func(s model.Spec) []string { return o.titles(s.Keep...) },
		func(s *model.Spec, at int) { s.Keep = ui.Without(s.Keep, at) })
	kept.applies = model.Spec.Selects
	return kept
}

func (o *options) interactions() setting {
	products := func(s model.Spec) (items []string) {
		for _, names := range s.Interactions {
			items = append(items, strings.Join(o.titles(names...), " × "))
		}
		return items
	}
	remove := func(s *model.Spec, at int) { s.Interactions = ui.Without(s.Interactions, at) }
	interactions := o.list("Interactions", widgets.NewButton("Add…", o.askInteraction), products, remove)
	interactions.applies = func(s model.Spec) bool { return !s.Flexible }
	return interactions
}

func (o *options) askInteraction() {
	features := o.kit.Work.Settings.Spec.Features
	first := widgets.NewPicker(func(int) {}, o.titles(features...)...)
	second := widgets.NewPicker(func(int) {}, o.titles(features...)...)
	add := func() error {
		earlier := min(first.Selected, second.Selected)
		later := max(first.Selected, second.Selected)
		if earlier < 0 || earlier == later {
			return errors.New("choose two different features")
		}
		o.addInteraction([]string{features[earlier], features[later]})
		return nil
	}
	content := widgets.Column(nil,
		widgets.NewNote("An interaction lets the effect of one ticked feature depend on another."),
		widgets.Row([]float32{1, 0, 1}, first, widgets.NewLabel("×"), second),
	)
	o.kit.ShowDialog("Add an interaction", 420, content, ui.Cancel, ui.Choice{Label: "Add", Action: add})
	o.kit.Focus(first)
}

func (o *options) addInteraction(pair []string) {
	isPair := func(other []string) bool { return slices.Equal(other, pair) }
	o.kit.Work.EditSpec(func(s *model.Spec) {
		if !slices.ContainsFunc(s.Interactions, isPair) {
			s.Interactions = append(s.Interactions, pair)
		}
	})
}
