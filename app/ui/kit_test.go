package ui_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/app/ui"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

// newKit returns a kit whose dialogs show over a user's window.
func newKit(t *testing.T) (*apptest.User, *ui.Kit) {
	u := apptest.NewUser(t)
	return u, ui.NewKit(fyne.CurrentApp(), u.Window, u.Work)
}

func TestEnterTakesTheLastChoiceAndEscapeNone(t *testing.T) {
	u, kit := newKit(t)
	var taken []string
	choice := func(label string) ui.Choice { return ui.Always(label, func() { taken = append(taken, label) }) }
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn} {
		kit.Ask("Which one?", "", choice("first"), choice("last"))
		u.Sees("Which one?")
		u.Press(key)
		u.SeesNo("Which one?")
	}
	if !slices.Equal(taken, []string{"last"}) {
		t.Errorf("the choices taken are %q", taken)
	}
}

func TestOnlyLastingDialogsOutliveTheWork(t *testing.T) {
	u, kit := newKit(t)
	kit.Ask("About the table", "", ui.OK)
	kit.Ask("Saving failed", "", ui.OK).Lasting = true
	kit.Ask("About a column", "", ui.OK)
	kit.ForgetDialogs()
	u.Sees("Saving failed")
	u.Click("OK")
	u.Sees("Drop a table here")
}

func TestANumberFieldTakesOnlyWhatItMay(t *testing.T) {
	test.NewTempApp(t)
	const untouched = -1
	for _, c := range []struct {
		typed   string
		whole   bool
		value   float64
		problem string
	}{
		{typed: "0,5", value: 0.5},
		{typed: "20000", value: 20000},
		{typed: " ", value: 0},
		{typed: "10,000", whole: true, value: 10000},
		{typed: "2.5", whole: true, value: untouched, problem: "not a whole number"},
		{typed: "20001", value: untouched, problem: "not from 0 to 20,000"},
		{typed: "-1", value: untouched, problem: "not from 0 to 20,000"},
		{typed: "fast", value: untouched, problem: "not a number"},
	} {
		got := float64(untouched)
		field := ui.NewNumberField("automatic", 20000, func(value float64) { got = value }, func() {})
		field.Whole = c.whole
		test.Type(field, c.typed)
		field.Finish()
		if got != c.value || (field.Problem == nil) != (c.problem == "") {
			t.Errorf("%q gives %v and the problem %v", c.typed, got, field.Problem)
		}
		if c.problem != "" {
			testkit.Refuses(t, field.Problem, c.problem)
		}
	}
}

func TestOnlyTheLastSixFilesAreRememberedEachOnce(t *testing.T) {
	u, kit := newKit(t)
	for _, name := range strings.Fields("a b c d e f g e") {
		kit.Preferences.AddRecent(filepath.Join(u.Home, name))
	}
	var names []string
	for _, path := range kit.Preferences.Recent() {
		names = append(names, filepath.Base(path))
	}
	if got := strings.Join(names, " "); got != "e g f d c b" {
		t.Errorf("the recent files are %s", got)
	}
}

func TestTextNeverGrowsPastReading(t *testing.T) {
	_, kit := newKit(t)
	kit.Preferences.SetTheme(widgets.Theme{Appearance: widgets.Dark, Zoom: 9})
	if look := kit.Preferences.Theme(); look != (widgets.Theme{Appearance: widgets.Dark, Zoom: 1.6}) {
		t.Errorf("the theme is %+v", look)
	}
}
