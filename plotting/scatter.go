package plotting

import (
	"image"
	"image/color"
	"math"
	"slices"

	scale "golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// scatter is points by class. Few are drawn as shapes, and many as density.
type scatter struct {
	count int
	point func(i int) (x, y float64)
	class func(i int) int
	// ringed, if set, picks the points to single out.
	ringed func(i int) bool
}

const (
	mostShapes = 12_000
	// Past this many points, an even sample gives the same picture.
	mostPoints = 1_000_000
)

// jitter spreads a row over a category's width, the same way each time.
func jitter(row, salt int) float64 {
	hash := uint64(2*row+salt+1) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>31) * 0xbf58476d1ce4e5b9
	return 0.6 * (float64(hash>>11)/(1<<53) - 0.5)
}

// each visits the points in view, with their place as shares of the width and of the height from the top.
func (s scatter) each(p *pen, visit func(i int, across, down float64)) {
	p.picker = newPicker(p.Size())
	for i := 0; i < s.count; i += (s.count-1)/mostPoints + 1 {
		x, y := s.point(i)
		if across, down := p.Window.X.Share(x), 1-p.Window.Y.Share(y); across >= 0 && across < 1 && down >= 0 && down < 1 {
			p.picker.put(i, across, down)
			visit(i, across, down)
		}
	}
}

type placed struct {
	i            int
	across, down float64
}

func (p *pen) scatter(s scatter) {
	var few []placed
	var cloud *density
	s.each(p, func(i int, across, down float64) {
		if cloud != nil {
			cloud.add(i, across, down)
		} else if few = append(few, placed{i, across, down}); len(few) > mostShapes {
			cloud = newDensity(p, s, few)
		}
	})
	if cloud != nil {
		p.cover(cloud.image(), scale.NearestNeighbor)
		return
	}
	crowding := float64(len(few)) / float64(p.Size().X*p.Size().Y) * 1000
	radius, opacity := vg.Length(max(1.5, 3.4-0.75*math.Log1p(crowding))), max(0.45, 0.92-0.14*math.Log1p(crowding))
	stamps, ring := map[mark]*image.RGBA{}, mark{colour: p.Ink, radius: radius + 2.4, hollow: true}
	for _, point := range s.rarestLast(few) {
		p.picker.put(point.i, point.across, point.down)
		m := p.classMark(s.class(point.i), radius)
		m.colour = Faded(m.colour, opacity)
		if p.stamp(stamps, m, point); s.ringed != nil && s.ringed(point.i) {
			p.stamp(stamps, ring, point)
		}
	}
}

// rarities tells how many times rarer than the commonest each class is, rounded down, from a sample of the points.
// So classes of much the same size are treated alike, as favouring one would make it look the larger.
func (s scatter) rarities() rarities {
	counts, largest := rarities{}, 0
	for i := 0; i < s.count; i += s.count/100_000 + 1 {
		class := max(0, s.class(i))
		for len(counts) <= class {
			counts = append(counts, 0)
		}
		counts[class]++
		largest = max(largest, counts[class])
	}
	for class, count := range counts {
		counts[class] = largest / max(1, count)
	}
	return counts
}

// rarities has an entry for each class.
type rarities []int

// of takes a class that the sample missed for a very rare one.
func (r rarities) of(class int) int {
	if class >= len(r) {
		return 100_000
	}
	return r[max(0, class)]
}

// rarestLast orders points so that a rare class is not buried under a common one.
func (s scatter) rarestLast(points []placed) []placed {
	rarity := s.rarities()
	slices.SortStableFunc(points, func(a, b placed) int { return rarity.of(s.class(a.i)) - rarity.of(s.class(b.i)) })
	return points
}

// stamp draws a mark once and then copies its pixels, which is many times quicker than filling its path again.
func (p *pen) stamp(stamps map[mark]*image.RGBA, m mark, point placed) {
	if p.pixels == nil {
		m.draw(p, vg.Point{X: p.Canvas.X(point.across), Y: p.Canvas.Y(1 - point.down)}, p.Surface)
		return
	}
	stamp := stamps[m]
	if stamp == nil {
		half := vg.Length(math.Ceil(float64(m.radius+2)*p.density) / p.density)
		canvas := vgimg.NewWith(vgimg.UseWH(2*half, 2*half), vgimg.UseDPI(int(math.Round(72*p.density))), vgimg.UseBackgroundColor(color.Transparent))
		m.draw(canvas, vg.Point{X: half, Y: half}, p.Surface)
		stamp, _ = canvas.Image().(*image.RGBA)
		stamps[m] = stamp
	}
	area := p.area()
	centre := area.Min.Add(image.Pt(int(point.across*float64(area.Dx())+0.5), int(point.down*float64(area.Dy())+0.5)))
	scale.Draw(p.pixels, stamp.Rect.Add(centre.Sub(stamp.Rect.Max.Div(2))), stamp, image.Point{}, scale.Over)
}

// density counts points in small cells. A cell is stronger the more it holds. It takes the mean colour of its points,
// in which a rare class counts for more, or it would never show.
type density struct {
	scatter
	palette       Palette
	rarity        rarities
	width, height int
	cells         []densityCell
}

type densityCell struct {
	// The colours are sums, weighted by rarity.
	red, green, blue, weight float32
	count                    uint32
}

func newDensity(p *pen, s scatter, first []placed) *density {
	const cell = 2
	d := &density{scatter: s, palette: p.Palette, rarity: s.rarities()}
	d.width, d.height = int(p.Size().X/cell), int(p.Size().Y/cell)
	d.cells = make([]densityCell, d.width*d.height)
	for _, point := range first {
		d.add(point.i, point.across, point.down)
	}
	return d
}

func (d *density) add(i int, across, down float64) {
	class := d.class(i)
	colour, weight := d.palette.Class(class), float32(d.rarity.of(class))
	if d.ringed != nil && d.ringed(i) {
		colour = d.palette.Ink
	}
	cell := &d.cells[int(down*float64(d.height))*d.width+int(across*float64(d.width))]
	cell.red += weight * float32(colour.R)
	cell.green += weight * float32(colour.G)
	cell.blue += weight * float32(colour.B)
	cell.weight += weight
	cell.count++
}

func (d *density) image() *image.RGBA {
	picture, fullest := image.NewRGBA(image.Rect(0, 0, d.width, d.height)), uint32(2)
	for _, cell := range d.cells {
		fullest = max(fullest, cell.count)
	}
	for i, cell := range d.cells {
		if cell.count == 0 {
			continue
		}
		opacity := float32(0.35 + 0.65*math.Log(float64(cell.count))/math.Log(float64(fullest)))
		for channel, sum := range [...]float32{cell.red, cell.green, cell.blue, 255 * cell.weight} {
			picture.Pix[4*i+channel] = uint8(min(255, opacity*sum/cell.weight))
		}
	}
	return picture
}
