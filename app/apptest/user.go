// Package apptest works the whole window in a test, finding things by the words that show.
package apptest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"logitlab/app"
	"logitlab/model/testkit"
)

// patience is long because the race detector slows a fit many times over.
const patience = 2 * time.Minute

// User works a window through Fyne's test driver. The test's goroutine is the window's: background work reaches it
// only through a queue, as in the real driver.
type User struct {
	*app.Window
	// Home is an empty folder, where file dialogs start.
	Home string

	t     *testing.T
	lock  sync.Mutex
	queue []func()
}

// NewUser shows a window with nothing open, until the test ends.
func NewUser(t *testing.T) *User {
	u := &User{t: t, Home: t.TempDir()}
	t.Setenv("HOME", u.Home)
	t.Setenv("USERPROFILE", u.Home)
	config := app.Config{Version: "1.2.3", Manual: projectFiles(t), Dispatch: u.dispatch}
	u.Window = app.New(test.NewTempApp(t), config)
	u.Resize(fyne.NewSize(1024, 680))
	u.Show()
	t.Cleanup(u.Close)
	return u
}

// projectFiles is the nearest folder above the test's package that holds FyneApp.toml.
func projectFiles(t *testing.T) fs.FS {
	folder, err := os.Getwd()
	testkit.Check(t, err)
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "FyneApp.toml")); err == nil {
			return os.DirFS(folder)
		}
	}
	t.Fatal("the test runs outside the project")
	return nil
}

func (u *User) dispatch(f func()) {
	u.lock.Lock()
	defer u.lock.Unlock()
	u.queue = append(u.queue, f)
}

// Pump runs what background work has queued for the window so far.
func (u *User) Pump() {
	u.lock.Lock()
	queued := u.queue
	u.queue = nil
	u.lock.Unlock()
	for _, f := range queued {
		f()
	}
}

// WaitFor keeps the window running until something is done.
func (u *User) WaitFor(what string, done func() bool) {
	u.t.Helper()
	deadline := time.Now().Add(patience)
	for u.Pump(); !done(); u.Pump() {
		if time.Now().After(deadline) {
			u.t.Fatalf("%s never came; the window shows %s", what, u.Screen())
		}
		time.Sleep(time.Millisecond)
	}
}

// Settle waits until nothing is being worked out or drawn.
func (u *User) Settle() {
	u.t.Helper()
	u.WaitFor("the end of all jobs", u.IsIdle)
}
