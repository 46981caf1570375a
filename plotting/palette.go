// Package plotting draws figures with gonum/plot, and maps between their pixels and their data.
package plotting

import "image/color"

// Palette is the colours that widgets and plots share. The class colours stay apart for colour-blind readers.
type Palette struct {
	Dark                      bool
	Page, Surface, Line, Grid color.NRGBA
	Ink, Muted, Accent        color.NRGBA
	Good, Warning, Error      color.NRGBA
	classes                   []color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func colours(hexes ...uint32) (list []color.NRGBA) {
	for _, hex := range hexes {
		list = append(list, rgb(hex))
	}
	return list
}

// The two palettes.
var (
	Light = Palette{Page: rgb(0xf2f4f7), Surface: rgb(0xffffff), Line: rgb(0xd5dae2), Grid: rgb(0xeceff3),
		Ink: rgb(0x1c2330), Muted: rgb(0x5d6778), Accent: rgb(0x1f6fd0), Good: rgb(0x087f5b), Warning: rgb(0xa85400), Error: rgb(0xc2312b),
		classes: colours(0x1f6fd0, 0xe2690b, 0x009e73, 0xb8549c, 0x56b4e9, 0xb59a00, 0x5b3fb0, 0x8c510a, 0x505a68, 0xd7304a)}
	Dark = Palette{Dark: true, Page: rgb(0x14171c), Surface: rgb(0x1d2128), Line: rgb(0x394150), Grid: rgb(0x282d37),
		Ink: rgb(0xe6e9ee), Muted: rgb(0x9aa4b4), Accent: rgb(0x5aa2f5), Good: rgb(0x46c79a), Warning: rgb(0xf2b15c), Error: rgb(0xf47b74),
		classes: colours(0x5aa2f5, 0xf7953f, 0x2fc39a, 0xdc86c4, 0xa5dcf7, 0xe6d24a, 0x9d86ee, 0xc08a52, 0xb4bcc9, 0xf0667a)}
)

// Class returns a class's colour. A class below 0 is unknown.
func (p Palette) Class(class int) color.NRGBA {
	if class < 0 {
		return p.Muted
	}
	return p.classes[class%len(p.classes)]
}

// Tint returns a colour laid over the surface at some strength, from 0 to 1.
func (p Palette) Tint(c color.NRGBA, strength float64) color.NRGBA {
	mix := func(under, over uint8) uint8 {
		return uint8(float64(under) + strength*(float64(over)-float64(under)) + 0.5)
	}
	return color.NRGBA{mix(p.Surface.R, c.R), mix(p.Surface.G, c.G), mix(p.Surface.B, c.B), 255}
}

// Faded returns a colour that lets what lies behind show through.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}
