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

// rarestLast orders points so that a rare class is not buried under a common one.
// Classes of much the same size stay mixed, as putting one on top would make it look the larger.
func (s scatter) rarestLast(points []placed) []placed {
	counts := map[int]int{}
	for _, point := range points {
		counts[s.class(point.i)]++
	}
	largest := 0
	for _, count := range counts {
		largest = max(largest, count)
	}
	layer := func(point placed) int { return largest / counts[s.class(point.i)] }
	slices.SortStableFunc(points, func(a, b placed) int { return layer(a) - layer(b) })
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

// density counts points in small cells. A cell takes the mean colour of its points, and is stronger the more it holds.
type density struct {
	scatter
	palette       Palette
	width, height int
	// cells holds each one's sums of red, green and blue, and its count.
	cells [][4]uint32
}

func newDensity(p *pen, s scatter, first []placed) *density {
	const cell = 2
	d := &density{scatter: s, palette: p.Palette, width: int(p.Size().X / cell), height: int(p.Size().Y / cell)}
	d.cells = make([][4]uint32, d.width*d.height)
	for _, point := range first {
		d.add(point.i, point.across, point.down)
	}
	return d
}

func (d *density) add(i int, across, down float64) {
	colour := d.palette.Ink
	if d.ringed == nil || !d.ringed(i) {
		colour = d.palette.Class(d.class(i))
	}
	cell := &d.cells[int(down*float64(d.height))*d.width+int(across*float64(d.width))]
	cell[0], cell[1], cell[2], cell[3] = cell[0]+uint32(colour.R), cell[1]+uint32(colour.G), cell[2]+uint32(colour.B), cell[3]+1
}

func (d *density) image() *image.RGBA {
	picture, fullest := image.NewRGBA(image.Rect(0, 0, d.width, d.height)), uint32(2)
	for _, cell := range d.cells {
		fullest = max(fullest, cell[3])
	}
	for i, cell := range d.cells {
		if count := float64(cell[3]); count > 0 {
			opacity := 0.35 + 0.65*math.Log(count)/math.Log(float64(fullest))
			for channel, sum := range []float64{float64(cell[0]), float64(cell[1]), float64(cell[2]), 255 * count} {
				picture.Pix[4*i+channel] = uint8(opacity * sum / count)
			}
		}
	}
	return picture
}
