package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"logitlab/plotting"
)

// Tabs is a row of names of which one is selected. It holds no content, so hidden views cost nothing.
type Tabs struct {
	focusRing
	Names      []string
	Selected   string
	OnSelected func(name string)
}

// NewTabs returns tabs with the first one selected.
func NewTabs(onSelected func(string), names ...string) *Tabs {
	t := &Tabs{Names: names, Selected: names[0], OnSelected: onSelected}
	t.ExtendBaseWidget(t)
	return t
}

// Select selects a tab, if there is one of that name.
func (t *Tabs) Select(name string) {
	if slices.Contains(t.Names, name) && name != t.Selected {
		t.Selected = name
		t.Refresh()
		t.OnSelected(name)
	}
}

// edges returns where each tab starts, and where the last one ends.
func (t *Tabs) edges() []float32 {
	edges := []float32{0}
	for i, name := range t.Names {
		edges = append(edges, edges[i]+font{Scaled(normalText), true}.measure(name).Width+Scaled(24))
	}
	return edges
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	minSize := func() fyne.Size { return fyne.NewSize(t.edges()[len(t.Names)], Scaled(30)) }
	return &sketch{widget: t, minSize: minSize, draw: func(s *sketch, size fyne.Size) {
		p, edges := Palette(), t.edges()
		s.box(p.Line, 0, 0, size.Height-1, size.Width, 1)
		for i, name := range t.Names {
			colour, width := p.Muted, edges[i+1]-edges[i]
			if name == t.Selected {
				colour = p.Accent
				if s.box(p.Accent, 1, edges[i], size.Height-2.5, width, 2.5); t.focused {
					s.box(plotting.Faded(p.Accent, 0.12), 4, edges[i], 0, width, size.Height)
				}
			}
			s.text(name, font{Scaled(normalText), true}, colour, fyne.TextAlignCenter, edges[i], 0, width, size.Height-2)
		}
	}}
}

// Tapped selects the tab under the pointer.
func (t *Tabs) Tapped(e *fyne.PointEvent) {
	if after, _ := slices.BinarySearch(t.edges(), e.Position.X); after >= 1 && after <= len(t.Names) {
		t.Select(t.Names[after-1])
	}
}

// TypedKey moves between the tabs with the arrow keys.
func (t *Tabs) TypedKey(key *fyne.KeyEvent) {
	if step := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name]; step != 0 {
		t.Select(t.Names[(slices.Index(t.Names, t.Selected)+step+len(t.Names))%len(t.Names)])
	} else {
		passOn(t, key)
	}
}

// Set changes the names and the selection without telling anyone.
func (t *Tabs) Set(names []string, selected string) {
	if !slices.Equal(names, t.Names) || selected != t.Selected {
		t.Names, t.Selected = names, selected
		t.Refresh()
	}
}
