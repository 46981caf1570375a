package app_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/apptest"
	"logitlab/app/workspace"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// pokeAnything uses one control that is in view, at a random place.
func pokeAnything(u *apptest.User, random *rand.Rand) {
	controls := slices.DeleteFunc(u.InView(), func(s apptest.Shown) bool {
		button, _ := s.CanvasObject.(*widgets.Button)
		_, takesTaps := s.CanvasObject.(fyne.Tappable)
		// Two buttons lead out of the test's own folder.
		return !takesTaps || button != nil && (button.Text == "Up" || button.Text == "Places")
	})
	control := oneOf(random, controls...).CanvasObject
	at := fyne.NewPos(random.Float32()*control.Size().Width, random.Float32()*control.Size().Height)
	switch target := control.(type) {
	case *widgets.Field:
		target.SetText(oneOf(random, "", "0", "2", "0,5", "-1", "1e308", "x", "a.csv", "a.logit"))
		target.Finish()
	case fyne.SecondaryTappable:
		if random.IntN(3) == 0 {
			test.TapSecondaryAt(target, at)
			return
		}
	}
	test.TapAt(control.(fyne.Tappable), at)
}

// openAnything opens the user's own table or a small sample.
func openAnything(u *apptest.User, random *rand.Rand) {
	if random.IntN(2) == 0 {
		u.Work.Open(filepath.Join(u.Home, "a.csv"))
	} else {
		u.Work.OpenSample(&workspace.Samples[oneOf(random, 0, 3, 4, 6)])
	}
	u.WaitFor("the table", func() bool { return !u.Work.IsRunning(workspace.Loading) })
}

func trainsQuickly(work *workspace.Workspace) bool {
	spec := work.Settings.Spec
	return work.Obstacle() == nil && !spec.Descends() && spec.Degree < 4
}

func doAnything(u *apptest.User, random *rand.Rand) {
	const viewMenu, tabs = 3, 5
	switch chance := random.IntN(100); {
	case chance < 2 || u.Work.IsEmpty() && u.IsIdle():
		openAnything(u, random)
	case chance < 10 && trainsQuickly(u.Work):
		u.Work.Train()
		u.WaitFor("the fit", func() bool { return u.Work.Live == nil })
	case chance < 18:
		u.MainMenu().Items[viewMenu].Items[random.IntN(tabs)].Action()
	case chance < 21:
		u.Work.Undo()
	case chance < 24:
		u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: oneOf(random, fyne.KeyEscape, fyne.KeyReturn)})
	default:
		pokeAnything(u, random)
	}
	u.Pump()
}

func TestRandomClicksBreakNothing(t *testing.T) {
	trained := 0
	for seed := range uint64(4) {
		u := apptest.NewUser(t)
		random := rand.New(rand.NewPCG(seed, 0))
		untidy := "Title\n" + testkit.MadeUp(seed, 60, 2, 1) + "one,,,,,\n"
		testkit.Check(t, os.WriteFile(filepath.Join(u.Home, "a.csv"), []byte(untidy), 0o600))
		for range 300 {
			doAnything(u, random)
			if u.Work.Result != nil {
				trained++
			}
			u.SeesNo("NaN", "fault inside")
		}
	}
	if trained < 120 {
		t.Errorf("there was a model for only %d actions", trained)
	}
}
