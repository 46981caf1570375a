package modeltab

import (
	"logitlab/app/ui"
	"logitlab/widgets"
)

// showKept lists the kept cases side by side.
func showKept(kit *ui.Kit) {
	work := kit.Work
	var card *ui.TableCard
	var dialog *ui.Dialog
	withCase := func(label string, use func(at int)) *widgets.Button {
		return widgets.NewQuietButton(label, nil, func() {
			at := card.SelectedRow()
			if at < 0 || at >= len(work.Kept) || work.Result == nil {
				dialog.Complain("Click a case first.")
				return
			}
			dialog.Complain("")
			use(at)
		})
	}
	put := withCase("Put in the form", func(at int) {
		dialog.Close()
		work.SetValues(work.Kept[at])
	})
	remove := withCase("Remove", func(at int) {
		work.Forget(at)
		card.Set(work.KeptTable())
		if len(work.Kept) == 0 {
			dialog.Close()
		}
	})
	card = kit.NewTableCard("cases", nil, put, remove)
	card.Grid.FitRows = 14
	card.Set(work.KeptTable())
	dialog = kit.ShowDialog("Compare cases", 860, card.Card, ui.Choice{Label: "Close"})
}
