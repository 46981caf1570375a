package prompts

import (
	"logitlab/app/ui"
	"logitlab/widgets"
)

// LevelList is a list in which levels are ticked.
type LevelList struct {
	ui.Pane
	levels []string
	ticked []bool
}

// NewLevelList returns a list with nothing ticked.
func NewLevelList(levels []string) *LevelList {
	const linesInView = 8
	l := &LevelList{levels: levels, ticked: make([]bool, len(levels))}
	items := make([]widgets.Item, len(levels))
	for i, level := range levels {
		items[i] = widgets.Item{Icon: widgets.TickIcon(false), Text: level}
	}
	list := widgets.NewList("Find", nil)
	list.OnChosen = func(item int) {
		l.ticked[item] = !l.ticked[item]
		items[item].Icon = widgets.TickIcon(l.ticked[item])
		list.Set(items)
	}
	list.Set(items)
	widgets.SetVisible(list.Search, len(levels) > linesInView)
	height := 18 + 25*float32(min(len(levels), linesInView))
	l.Root = widgets.Column(ui.SecondGrows, list.Search, widgets.Sized(0, height, widgets.NewCard(list)))
	return l
}

// Ticked returns the ticked levels.
func (l *LevelList) Ticked() []string {
	var chosen []string
	for i, level := range l.levels {
		if l.ticked[i] {
			chosen = append(chosen, level)
		}
	}
	return chosen
}
