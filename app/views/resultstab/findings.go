package resultstab

import (
	"fyne.io/fyne/v2"

	"logitlab/app/sections"
	"logitlab/app/ui"
	"logitlab/model/checkup"
	"logitlab/model/phrase"
	"logitlab/widgets"
)

// findingsView shows a notice for each finding, with a button for each of its remedies.
type findingsView struct {
	kit      *ui.Kit
	root     *fyne.Container
	remedies []fyne.CanvasObject
}

func newFindingsView(kit *ui.Kit) *findingsView {
	return &findingsView{kit: kit, root: widgets.Column(nil)}
}

func (v *findingsView) show(content sections.Content) {
	v.root.Objects = nil
	v.remedies = nil
	for _, finding := range content.Findings {
		v.root.Objects = append(v.root.Objects, v.notice(finding))
	}
	if content.AllClear != "" {
		v.root.Objects = append(v.root.Objects, widgets.NewNotice(widgets.Good, widgets.NewParagraph(content.AllClear)))
	}
	widgets.SetVisible(v.root, content.IsCheckUp())
	if content.IsCheckUp() {
		v.root.Refresh()
	}
}

func (v *findingsView) notice(finding checkup.Finding) fyne.CanvasObject {
	lines := widgets.Tight(widgets.NewHeading(finding.Title), widgets.NewParagraph(finding.Message))
	buttons := widgets.Row(nil)
	for _, remedy := range finding.Remedies {
		buttons.Add(widgets.NewButton(phrase.Line(remedy.Label, 48), func() { v.kit.Work.Remedy(remedy) }))
	}
	if len(finding.Remedies) > 0 {
		remedies := widgets.Pad(0, 3, buttons)
		v.remedies = append(v.remedies, remedies)
		lines.Add(remedies)
	}
	return widgets.NewNotice(widgets.Warning, lines)
}

func (v *findingsView) offerRemedies(offered bool) {
	for _, remedies := range v.remedies {
		widgets.SetVisible(remedies, offered)
	}
}
