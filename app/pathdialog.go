package app

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/widgets"
)

// pathDialog chooses a file, and only ever gives its path. Fyne's own empties a file on choosing it, and takes no typed path.
type pathDialog struct {
	*dialog
	folder  string
	entries []entry
	// endings are those of the files listed. A name that is saved without one of them gets the first.
	endings []string
	saving  bool
	use     func(path string)

	place   *widgets.Text
	name    *widgets.Field
	list    *widgets.List
	listing *jobs.Lane
	showAll *widgets.Check
	none    fyne.CanvasObject
}

type entry struct {
	name     string
	isFolder bool
}

var tableEndings = read.Endings()

func (w *Window) chooseFile(title string, endings []string, use func(path string)) {
	w.showPathDialog(title, "Open", &pathDialog{endings: endings, use: use})
}

// chooseDestination asks where to save. It suggests the work's name with a suffix.
func (w *Window) chooseDestination(title, suffix string, use func(path string), endings ...string) {
	w.chooseNamedDestination(title, stem(w.Work.Name())+suffix, use, endings...)
}

// stem is a file's name without its ending.
func stem(name string) string {
	name = strings.TrimSuffix(name, ".gz")
	return strings.TrimSuffix(name, filepath.Ext(name))
}

func (w *Window) chooseNamedDestination(title, name string, use func(path string), endings ...string) {
	p := &pathDialog{endings: endings, use: use, saving: true}
	w.showPathDialog(title, "Save", p)
	p.name.Set(name + endings[0])
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (w *Window) showPathDialog(title, verb string, p *pathDialog) {
	p.place, p.name = widgets.NewText(""), widgets.NewField("File name, or paste a whole path", nil)
	p.listing = w.Work.Runner.NewLane(jobs.NewestWins)
	p.list, p.showAll = widgets.NewList("Search this folder", p.clicked), widgets.NewCheck("All files", func(bool) { p.enter(p.folder) })
	p.none = container.NewCenter(widgets.NewLabel("No folders or matching files here."))
	p.none.Hide()
	up := widgets.NewQuietButton("Up", theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.folder)) })
	body := widgets.Column(secondGrows, widgets.Row([]float32{0, 0, 1}, up, w.menuButton("Places", p.places), p.place, widgets.Sized(150, 0, p.list.Search)),
		widgets.Sized(0, 300, widgets.NewCard(container.NewStack(p.list, p.none))), widgets.Row(firstGrows, p.name, p.showAll))
	p.dialog = w.showDialog(title, 680, body, cancel, choice{verb, p.accept})
	p.enter(w.preferences.folder())
	w.Canvas().Focus(p.name)
}

func (p *pathDialog) places() []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Home", func() { p.enter(home()) })}
	folders := []string{filepath.Join(home(), "Desktop"), filepath.Join(home(), "Documents"), filepath.Join(home(), "Downloads"), "/Volumes", "/media"}
	for drive := 'C'; runtime.GOOS == "windows" && drive <= 'Z'; drive++ {
		folders = append(folders, string(drive)+`:\`)
	}
	for _, folder := range folders {
		if isFolder(folder) {
			items = append(items, fyne.NewMenuItem(filepath.VolumeName(folder)+filepath.Base(folder), func() { p.enter(folder) }))
		}
	}
	return items
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func hasEnding(name string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.EqualFold(ending, filepath.Ext(name)) })
}

func (p *pathDialog) enter(folder string) {
	endings, all := p.endings, p.showAll.Checked
	p.folder = folder
	p.place.Set(folder)
	p.listing.Run(func() func() {
		found, err := os.ReadDir(folder)
		var folders, files []entry
		for _, file := range found {
			switch name := file.Name(); {
			case strings.HasPrefix(name, ".") && !all:
			case file.IsDir() || file.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
				folders = append(folders, entry{name, true})
			case all || hasEnding(name, endings):
				files = append(files, entry{name, false})
			}
		}
		return func() { p.show(append(folders, files...), err) }
	})
}

func (p *pathDialog) show(entries []entry, err error) {
	items := make([]widgets.Item, len(entries))
	for i, e := range entries {
		if items[i] = (widgets.Item{Text: e.name, Icon: theme.DocumentIcon()}); e.isFolder {
			items[i].Icon = theme.FolderIcon()
		}
	}
	p.entries = entries
	p.list.Search.Set("")
	p.list.Set(items)
	widgets.SetVisible(p.none, len(items) == 0)
	if p.list.PointAt(-1); err != nil {
		p.complain("This folder cannot be read. Choose another under Places.")
	} else {
		p.complain("")
	}
}

// clicked points at an entry, and takes it at the second click.
func (p *pathDialog) clicked(item int) {
	e, line := p.entries[item], slices.Index(p.list.Shown, item)
	again := p.list.Cursor() == line
	if p.list.PointAt(line); !e.isFolder || !p.saving {
		p.name.Set(e.name)
	}
	if again && e.isFolder && p.saving {
		p.enter(filepath.Join(p.folder, e.name))
	} else if again {
		p.confirm()
	}
}

// typedPath reads a path as people paste it: in quotes, as a file address, or starting from the home folder.
func typedPath(text string) string {
	text = strings.Trim(strings.TrimSpace(text), `"'`)
	if address, err := url.Parse(text); err == nil && address.Scheme == "file" {
		if text = address.Path; runtime.GOOS == "windows" {
			text = strings.TrimPrefix(text, "/")
		}
	}
	if rest, found := strings.CutPrefix(text, "~/"); found {
		return filepath.Join(home(), rest)
	}
	return text
}

func (p *pathDialog) accept() error {
	path := typedPath(p.name.Text)
	if path == "" {
		return errors.New("choose a file, or type its name")
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(p.folder, path)
	}
	if isFolder(path) {
		p.name.Set("")
		p.enter(filepath.Clean(path))
		return errStay
	}
	if p.saving && !hasEnding(path, p.endings) {
		path += p.endings[0]
	}
	use := func() {
		p.close()
		p.window.preferences.setFolder(filepath.Dir(path))
		p.use(path)
	}
	switch exists := store.IsFile(path); {
	case !isFolder(filepath.Dir(path)):
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	case !exists && !p.saving:
		return fmt.Errorf("there is no file %s in this folder", phrase.Quoted(filepath.Base(path)))
	case exists && p.saving:
		p.window.ask("Replace "+filepath.Base(path)+"?", "There is already a file of this name.", always("Replace", use), choice{label: "Keep the old file"})
	default:
		use()
	}
	return errStay
}
