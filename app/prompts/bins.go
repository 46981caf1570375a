package prompts

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logitlab/app/ui"
	"logitlab/model"
	"logitlab/model/describe"
	"logitlab/model/design"
	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/table"
	"logitlab/plotting"
	"logitlab/widgets"
)

// binsEditor sets a number's bins, and shows the target's rate in them as they change.
type binsEditor struct {
	kit    *ui.Kit
	column *table.Column
	lane   *jobs.Lane
	// binner is nil until the rows are ready, and stays so without a target.
	binner *describe.Binner
	figure plotting.Bins

	plot                 *widgets.Plot
	cuts, special        *widgets.Field
	fromTarget, monotone *widgets.Check
	checks               *fyne.Container
}

func askBins(kit *ui.Kit, column *table.Column) {
	const labelWidth = 120
	e := &binsEditor{kit: kit, column: column, lane: kit.NewLane(), plot: kit.NewPlot()}
	e.plot.OnTapped = e.addOrRemoveCut
	e.plot.OnDragged = e.moveCut
	e.cuts = widgets.NewField("Such as 20 25 30", func(string) { e.takeOver() })
	e.special = widgets.NewField("Values such as 0 or -1", func(string) { e.preview() })
	e.fromTarget = widgets.NewCheck("Choose the cuts from the target", func(bool) { e.preview() })
	e.monotone = widgets.NewCheck("Only rising or only falling (monotone)", func(bool) { e.preview() })
	e.checks = widgets.Row(nil, e.fromTarget, e.monotone)

	bins, _ := kit.Work.Settings.Spec.BasisOf(column.Name).(design.Bins)
	e.cuts.Set(e.list(bins.Cuts))
	e.special.Set(e.list(bins.Special))
	e.fromTarget.Set(len(bins.Cuts) == 0)
	e.monotone.Set(bins.Monotone)
	content := widgets.Column(nil,
		widgets.Sized(0, 280, e.plot),
		widgets.NewNote("Drag a cut to move it. Click to add one, or on one to remove it."),
		widgets.Labelled("Start a new bin at", labelWidth, e.cuts),
		widgets.Labelled("", labelWidth, e.checks),
		widgets.Labelled("A bin of their own", labelWidth, e.special))
	kit.ShowDialog("Bins of "+column.Title(), 680, content, ui.Cancel, ui.Choice{Label: "Use them", Action: e.use})
	kit.Focus(e.cuts)
	e.prepare()
}

func (e *binsEditor) list(values []float64) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = e.column.Format(value)
	}
	return strings.Join(words, " ")
}

// asked returns the bins that the controls describe.
func (e *binsEditor) asked() (bins design.Bins, err error) {
	if bins.Special, err = model.ParseValues(e.column, e.special.Text); err != nil {
		return bins, err
	}
	if e.fromTarget.Checked {
		bins.Monotone = e.monotone.Checked && e.monotone.Visible()
		return bins, nil
	}
	if bins.Cuts, err = model.ParseValues(e.column, e.cuts.Text); err != nil {
		return bins, err
	}
	if len(bins.Cuts) == 0 {
		return bins, errNoCuts
	}
	bins.Cuts = slices.Compact(slices.Sorted(slices.Values(bins.Cuts)))
	bins.Special = slices.Compact(slices.Sorted(slices.Values(bins.Special)))
	return bins, bins.Check(&design.Input{Name: e.column.Name})
}

var errNoCuts = errors.New("give at least one cut, or have them chosen from the target")

func (e *binsEditor) use() error {
	bins, err := e.asked()
	if err == nil {
		setShape(e.kit, e.column, bins)
	}
	return err
}

func (e *binsEditor) prepare() {
	t, spec := e.kit.Work.Table, e.kit.Work.Settings.Spec
	e.preview()
	if spec.Target == "" {
		e.say("Choose a target to see its rate in each bin.")
		return
	}
	e.lane.Start("", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		binner, err := describe.NewBinner(ctx, t, spec, e.column)
		return func() {
			if err != nil {
				e.say(phrase.Sentence(err))
				return
			}
			e.binner = binner
			e.preview()
		}, nil
	})
}

func (e *binsEditor) say(text string) {
	e.plot.Empty = text
	e.plot.Set(nil)
}

// preview follows the controls. While they hold a mistake, the plot stays as it is.
func (e *binsEditor) preview() {
	hasOrder := e.binner == nil || !e.binner.Traits().ScorePerClass
	widgets.SetVisible(e.monotone, e.fromTarget.Checked && hasOrder)
	widgets.Arrange(e.checks)
	bins, err := e.asked()
	if errors.Is(err, errNoCuts) {
		bins.Cuts = []float64{e.column.Min} // which parts nothing, and so is dropped
	} else if err != nil {
		return
	}
	if e.binner == nil {
		return
	}
	e.lane.Start("", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		binning, err := e.binner.Bin(ctx, bins)
		if err != nil {
			return func() { e.say(phrase.Sentence(err)) }, nil
		}
		return func() { e.show(binning) }, nil
	})
}

func (e *binsEditor) show(binning *describe.Binning) {
	e.figure = plotting.Bins{Binning: binning, Cuts: binning.Bins.Cuts}
	e.plot.Set(e.figure)
	if e.fromTarget.Checked {
		e.cuts.Set(e.list(binning.Bins.Cuts))
		e.cuts.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces them
	}
}

// takeOver makes the cuts the user's own.
func (e *binsEditor) takeOver() {
	e.fromTarget.Set(false)
	e.preview()
}

func (e *binsEditor) setCuts(cuts []float64) {
	slices.Sort(cuts)
	e.figure.Cuts = cuts
	e.plot.Set(e.figure)
	e.cuts.Set(e.list(cuts))
	e.takeOver()
}

// nearestCut returns the position of the cut nearest to a value, or -1 if there is none.
func (e *binsEditor) nearestCut(x float64) int {
	nearest := -1
	for i, cut := range e.figure.Cuts {
		if nearest < 0 || math.Abs(cut-x) < math.Abs(e.figure.Cuts[nearest]-x) {
			nearest = i
		}
	}
	return nearest
}

// reach is how near the pointer must be to a value to mean it.
func (e *binsEditor) reach() float64 { return (e.figure.To - e.figure.From) / 100 }

// placeFor returns a round value near the pointer's, and whether a new cut can go there.
func (e *binsEditor) placeFor(x float64) (float64, bool) {
	span := e.figure.Span()
	x = min(max(x, span.Min), span.Max)
	x = design.RoundestBetween(x-e.reach(), x+e.reach())
	if e.column.Whole || e.column.Kind == table.Date {
		x = math.Round(x)
	}
	partsValues := x > e.figure.Input.Min && x <= e.figure.Input.Max
	return x, partsValues && !slices.Contains(e.figure.Cuts, x)
}

func (e *binsEditor) addOrRemoveCut(_ plotting.Figure, spot plotting.Spot) {
	if !spot.Inside() {
		return
	}
	nearest := e.nearestCut(spot.X)
	if nearest >= 0 && math.Abs(e.figure.Cuts[nearest]-spot.X) <= e.reach() {
		e.setCuts(ui.Without(e.figure.Cuts, nearest))
	} else if x, free := e.placeFor(spot.X); free {
		e.setCuts(append(slices.Clone(e.figure.Cuts), x))
	}
}

func (e *binsEditor) moveCut(_ plotting.Figure, spot plotting.Spot) {
	if x, free := e.placeFor(spot.X); free {
		e.setCuts(append(ui.Without(e.figure.Cuts, e.nearestCut(spot.X)), x))
	}
}
