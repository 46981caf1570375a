package plotting

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"logitlab/model/cell"
	"logitlab/model/design"
	"logitlab/model/phrase"
	"logitlab/model/table"
)

// Range is the stretch of values that an axis shows.
type Range struct {
	Min, Max float64
	Log      bool
}

// Share is how far along the range a value lies, from 0 to 1.
func (r Range) Share(value float64) float64 {
	if r.Log {
		return math.Log(value/r.Min) / math.Log(r.Max/r.Min)
	}
	return (value - r.Min) / (r.Max - r.Min)
}

// At is the inverse of Share.
func (r Range) At(share float64) float64 {
	if r.Log {
		return r.Min * math.Pow(r.Max/r.Min, share)
	}
	return r.Min + share*(r.Max-r.Min)
}

// Part returns the range between two shares of this one.
func (r Range) Part(from, to float64) Range { return Range{r.At(from), r.At(to), r.Log} }

func (r Range) padded() Range { return r.usable().Part(-0.04, 1.04) }

// usable returns a range that has a finite, visible width, since gonum/plot hangs or panics on any other.
func (r Range) usable() Range {
	const largest = 1e150
	if !(r.Min <= r.Max) {
		r.Min, r.Max = 0, 1
	}
	least := -largest
	if r.Log {
		least = 1 / largest
	}
	r.Min, r.Max = min(max(r.Min, least), largest), min(max(r.Max, least), largest)
	switch size := max(math.Abs(r.Min), math.Abs(r.Max)); {
	case r.Max-r.Min > max(1e-12*size, 1e-200):
	case r.Log:
		r.Min, r.Max = r.Min/2, r.Max*2
	default:
		r.Min, r.Max = r.Min-max(0.5, 1e-6*size), r.Max+max(0.5, 1e-6*size)
	}
	return r
}

// rangeOf returns the range of so many values, passing over those that cannot be drawn.
func rangeOf(count int, log bool, value func(int) float64) Range {
	r := Range{math.Inf(1), math.Inf(-1), log}
	for i := range count {
		if x := value(i); math.Abs(x) < math.MaxFloat64 && (x > 0 || !log) {
			r.Min, r.Max = min(r.Min, x), max(r.Max, x)
		}
	}
	if log && r.Min > r.Max {
		return Range{1, 10, true}
	}
	return r
}

// axis is a named range with a way to label its ticks.
type axis struct {
	Range
	label string
	// levels, if set, name the whole numbers from 0 up.
	levels                []string
	percent, dates, whole bool
	// bare leaves out the ticks, where the numbers would mean nothing to a reader.
	bare bool
}

func percentAxis(label string) axis {
	return axis{Range: Range{Min: -0.02, Max: 1.02}, label: label, percent: true}
}

func levelAxis(label string, levels []string) axis {
	return axis{Range: Range{Min: -0.5, Max: float64(len(levels)) - 0.5}, label: label, levels: levels}
}

func inputAxis(input *design.Input) axis {
	if input.IsCategory() {
		return levelAxis(input.Caption(), input.Levels)
	}
	values := Range{Min: input.Min, Max: input.Max}
	return axis{Range: values.padded(), label: input.Caption(), dates: input.Kind == table.Date, whole: input.Whole}
}

// ticksAcross returns the ticks along the bottom of a chart of some size.
// Levels whose names do not fit side by side take turns on two lines.
func (a axis) ticksAcross(size vg.Point) plot.ConstantTicks {
	const leastWidth, gap = 14, 5
	if a.levels == nil {
		return a.numberTicks(float64(size.X) / 80)
	}
	style := textStyle(nil, tickSize)
	ticks, room := a.levelTicks(size.X-60, leastWidth)
	isTooWide := func(tick plot.Tick) bool { return style.Width(tick.Label) > room-gap }
	if !slices.ContainsFunc(ticks, isTooWide) {
		return ticks
	}
	for i, tick := range ticks {
		if len(ticks) <= 4 {
			ticks[i].Label = wrapped(tick.Label, style, room-gap, 2)
		} else {
			ticks[i].Label = strings.Repeat("\n", i%2) + fitted(tick.Label, style, 2*room-gap)
		}
	}
	return ticks
}

// ticksUp returns the ticks along the side of a chart of some size. A level's name wraps if its row has the height.
func (a axis) ticksUp(size vg.Point) plot.ConstantTicks {
	const leastHeight, lineHeight, mostLines = 10, 12, 3
	if a.levels == nil {
		return a.numberTicks(float64(size.Y) / 42)
	}
	ticks, room := a.levelTicks(size.Y-40, leastHeight)
	lines := min(mostLines, max(1, int(room/lineHeight)))
	for i, tick := range ticks {
		ticks[i].Label = wrapped(tick.Label, textStyle(nil, tickSize), 0.45*size.X, lines)
	}
	return ticks
}

// levelTicks names every level in view, unless that would leave each less than some room along the axis's length.
// It also returns the room that each tick has.
func (a axis) levelTicks(length, least vg.Length) (ticks plot.ConstantTicks, room vg.Length) {
	inView := a.Max - a.Min
	step := math.Ceil(inView / max(2, float64(length/least)))
	for at := step * math.Ceil(max(0, a.Min)/step); at <= a.Max && at < float64(len(a.levels)); at += step {
		ticks = append(ticks, plot.Tick{Value: at, Label: phrase.Line(a.levels[int(at)], 200)})
	}
	return ticks, length * vg.Length(step/max(1, inView))
}

// numberTicks returns about so many round ticks.
func (a axis) numberTicks(count float64) (ticks plot.ConstantTicks) {
	if a.bare {
		return nil
	}
	if a.Log && a.Max/a.Min > 3 {
		return a.logTicks(count)
	}
	rough := (a.Max - a.Min) / max(3.5, count)
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	step := 10 * power
	for _, multiple := range []float64{5, 2, 1} {
		if multiple*power*1.3 >= rough {
			step = multiple * power
		}
	}
	if a.whole || a.dates {
		step = max(1, step)
	}
	for at := math.Ceil(a.Min / step); at*step <= a.Max && len(ticks) < 200; at++ {
		ticks = append(ticks, plot.Tick{Value: at * step, Label: a.format(at*step, step)})
	}
	return ticks
}

func (a axis) logTicks(count float64) (ticks plot.ConstantTicks) {
	decades, multiples := math.Log10(a.Max/a.Min), []float64{1}
	if 2*decades <= count || decades < 2.7 {
		multiples = []float64{1, 2, 5}
	}
	step := int(math.Ceil(decades / max(2, count)))
	first := int(math.Floor(math.Log10(a.Min)/float64(step))) * step
	for exponent := first; math.Pow10(exponent) <= a.Max; exponent += step {
		for _, multiple := range multiples {
			if value := multiple * math.Pow10(exponent); value >= a.Min && value <= a.Max {
				ticks = append(ticks, plot.Tick{Value: value, Label: a.format(value, value)})
			}
		}
	}
	return ticks
}

func (a axis) format(value, step float64) string {
	size := math.Abs(value)
	switch {
	case a.dates && size < 1e6:
		return cell.FormatDate(value)
	case a.percent:
		return phrase.Number(100*value) + "%"
	case size < step/2:
		return "0"
	case step >= 1e8 || step < 1e-5:
		return strconv.FormatFloat(value, 'g', 2+int(math.Log10(size/step)), 64)
	case step >= 1 && size >= 1e4:
		return phrase.Count(value)
	}
	return phrase.Fixed(value, max(0, -int(math.Floor(math.Log10(step)+1e-9))))
}
