package app

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"logitlab/resources"
)

// Metadata reads the program's name and version from the FyneApp.toml among the bundled files.
func Metadata(bundled fs.FS) fyne.AppMetadata {
	var file struct {
		Details struct {
			Name, ID, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.DecodeFS(bundled, "FyneApp.toml", &file); err != nil {
		panic(err) // the file is part of the program
	}
	return fyne.AppMetadata{ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Build: file.Details.Build,
		Icon: fyne.NewStaticResource("icon.png", resources.Icon), Migrations: file.Migrations}
}

// Run shows the window, on a file if the path names one, until it is closed.
func Run(newApp func() fyne.App, bundled fs.FS, path string) error {
	switch {
	case !hasWindow:
		return errors.New("this build has no window; see logitlab --help for its commands")
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return errors.New("the window needs a display, and there is none; see logitlab --help for the commands that work without one")
	}
	// Jobs take every core. Spare slots let the window and its plots run beside them, rather than queue behind them.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 2)
	a := newApp()
	w := New(a, Config{Version: a.Metadata().Version, Dispatch: fyne.Do, Manual: bundled})
	a.Lifecycle().SetOnStarted(func() {
		if path != "" {
			w.Open(path)
		}
		w.KeepRecoveryIn(filepath.Join(a.Storage().RootURI().Path(), "recovery"))
		watchStalls()
	})
	w.ShowAndRun()
	return nil
}
