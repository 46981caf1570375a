// Logitlab is logistic regression for people who have a table and a question.
package main

import (
	"context"
	"embed"
	"os"

	"fyne.io/fyne/v2"
	desktop "fyne.io/fyne/v2/app"

	"logitlab/app"
	"logitlab/app/cli"
)

//go:embed FyneApp.toml docs/*.md
var bundled embed.FS

func main() {
	about := app.Metadata(bundled)
	os.Exit(cli.Program{Version: about.Version, Out: os.Stdout, Err: os.Stderr, OpenWindow: func(path string) error {
		desktop.SetMetadata(about) // an installed program does not find FyneApp.toml by itself
		return app.Run(func() fyne.App { return desktop.NewWithID(about.ID) }, bundled, path)
	}}.Run(context.Background(), os.Args[1:]))
}
