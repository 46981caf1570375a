// Package widgets holds Fyne widgets that take their data through small interfaces and report through On... callbacks.
package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logitlab/plotting"
)

// Appearance is the choice between the palettes.
type Appearance string

// The appearances.
const (
	System Appearance = "System"
	Light  Appearance = "Light"
	Dark   Appearance = "Dark"
)

// Theme gives Fyne's widgets the plots' palette and compact sizes.
type Theme struct {
	Appearance Appearance
	// Zoom scales text and spacing; 1 is normal.
	Zoom float32
}

const normalText = 13

// Palette returns the palette in use.
func Palette() plotting.Palette {
	if theme.Color(theme.ColorNameBackground) == plotting.Dark.Page {
		return plotting.Dark
	}
	return plotting.Light
}

// Scaled returns a length at the text size in use.
func Scaled(length float32) float32 { return length * theme.TextSize() / normalText }

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	p := plotting.Light
	if t.Appearance == Dark || t.Appearance != Light && variant == theme.VariantDark {
		p, variant = plotting.Dark, theme.VariantDark
	} else {
		variant = theme.VariantLight
	}
	switch name {
	case theme.ColorNameBackground:
		return p.Page
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		if p.Dark {
			return p.Tint(p.Muted, 0.16) // a shadow alone does not set it off in the dark
		}
		return p.Surface
	case theme.ColorNameInputBackground, theme.ColorNameForegroundOnPrimary:
		return p.Surface
	case theme.ColorNameButton:
		return plotting.Faded(p.Muted, 0.17)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x30}
	case theme.ColorNameDisabledButton, theme.ColorNameHeaderBackground:
		return p.Tint(p.Muted, 0.08)
	case theme.ColorNameInputBorder, theme.ColorNameSeparator:
		return p.Line
	case theme.ColorNameForeground:
		return p.Ink
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return p.Tint(p.Muted, 0.75)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return plotting.Faded(p.Accent, 0.22)
	case theme.ColorNameHover:
		return plotting.Faded(p.Muted, 0.12)
	case theme.ColorNameScrollBar:
		return plotting.Faded(p.Muted, 0.55)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameError:
		return p.Error
	case theme.ColorNameWarning:
		return p.Warning
	case theme.ColorNameSuccess:
		return p.Good
	}
	return theme.DefaultTheme().Color(name, variant)
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: normalText, theme.SizeNameCaptionText: 11, theme.SizeNameSubHeadingText: 15, theme.SizeNameHeadingText: 20,
	theme.SizeNamePadding: 4, theme.SizeNameInnerPadding: 5, theme.SizeNameInlineIcon: 16, theme.SizeNameScrollBar: 10, theme.SizeNameScrollBarSmall: 4,
	theme.SizeNameModalBlurRadius: 0, theme.SizeNameSplitThickness: 6,
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, own := sizes[name]; own {
		return size * t.Zoom
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Tone is a colour by its meaning.
type Tone int

// The tones. ClassTone gives more.
const (
	Ink Tone = iota
	Muted
	Accent
	Good
	Warning
	Error
	firstClass
)

// ClassTone is the colour that a class has in the plots.
func ClassTone(class int) Tone { return firstClass + Tone(class) }

func (t Tone) in(p plotting.Palette) color.NRGBA {
	if t >= firstClass {
		return p.Class(int(t - firstClass))
	}
	return [...]color.NRGBA{p.Ink, p.Muted, p.Accent, p.Good, p.Warning, p.Error}[t]
}
