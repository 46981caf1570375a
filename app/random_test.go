package app_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app/workspace"
	"logitlab/model/testkit"
	"logitlab/widgets"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// pokeAnything uses one control that is in view, at a random place.
func (u *user) pokeAnything(random *rand.Rand) {
	controls := slices.DeleteFunc(u.inView(), func(s shown) bool {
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

func TestRandomClicksBreakNothing(t *testing.T) {
	trained := 0
	for seed := range uint64(4) {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		testkit.Check(t, os.WriteFile(filepath.Join(home, "a.csv"), []byte("Title\n"+testkit.MadeUp(seed, 60, 2, 1)+"one,,,,,\n"), 0o600))
		u, random := newUser(t), rand.New(rand.NewPCG(seed, 0))
		for range 300 {
			switch chance := random.IntN(100); {
			case chance < 2 || u.Work.IsEmpty() && u.IsIdle():
				oneOf(random, func() { u.Work.Open(filepath.Join(home, "a.csv")) }, func() { u.Work.OpenSample(&workspace.Samples[oneOf(random, 0, 3, 4, 6)]) })()
				u.waitFor("the table", func() bool { return !u.Work.IsRunning(workspace.Loading) })
			case chance < 10 && u.Work.Obstacle() == nil && !u.Work.Settings.Spec.Descends() && u.Work.Settings.Spec.Degree < 4:
				u.Work.Train()
				u.waitFor("the fit", func() bool { return u.Work.Live == nil })
			case chance < 18:
				u.MainMenu().Items[3].Items[random.IntN(4)].Action() // a tab
			case chance < 24:
				oneOf(random, u.Work.Undo, func() { u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: oneOf(random, fyne.KeyEscape, fyne.KeyReturn)}) })()
			default:
				u.pokeAnything(random)
			}
			if u.pump(); u.Work.Result != nil {
				trained++
			}
			if screen := u.screen(); strings.Contains(screen, "NaN") || strings.Contains(screen, "fault inside") {
				t.Fatalf("seed %d shows: %s", seed, screen)
			}
		}
	}
	if trained < 120 {
		t.Errorf("there was a model for only %d actions", trained)
	}
}
