package exploretab

import (
	"context"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/widgets"
)

// missing is the flow of rows, over the missing values that cost some of them.
type missing struct {
	ui.Pane
	flow, columns, patterns *ui.TableCard
	none                    *message
}

func newMissing(kit *ui.Kit) *missing {
	m := &missing{
		flow:     kit.NewTableCard("rows", nil),
		columns:  kit.NewTableCard("missing", nil),
		patterns: kit.NewTableCard("missing-patterns", nil),
		none:     newMessage(),
	}
	m.none.set("No missing values", "Every row has the target and all the ticked features.")
	m.flow.Grid.FitRows = 7
	m.columns.FillHeight()
	m.patterns.FillHeight()
	m.columns.Note.Set(describe.AloneNote)
	gaps := widgets.Row([]float32{1, 1, 1}, m.columns.Card, m.patterns.Card, m.none.Root)
	m.Root = widgets.Column(ui.SecondGrows, m.flow.Card, gaps)
	return m
}

func (m *missing) describe(ctx context.Context, c *model.Cohort, _ describe.Options) (func(), error) {
	gaps, err := describe.FindGaps(ctx, c)
	flow, note := describe.Flow(c.Usage), describe.FlowNote(c.Usage)
	return func() {
		widgets.SetVisible(m.none.Root, len(gaps.Columns) == 0)
		m.flow.Set(flow)
		m.flow.Note.Set(note)
		m.columns.Set(gaps.ByColumn())
		m.patterns.Set(gaps.ByPattern())
	}, err
}
