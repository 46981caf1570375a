package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"logitlab/model/jobs"
	"logitlab/model/phrase"
	"logitlab/model/read"
	"logitlab/model/store"
	"logitlab/widgets"
)

// pathDialog chooses a file, and only ever gives its path.
// Fyne's own empties a file on choosing it, and takes no typed path.
type pathDialog struct {
	*Dialog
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

// ChooseTable asks for a table to read, or for a file with one of some other endings.
func (k *Kit) ChooseTable(title string, use func(path string), otherEndings ...string) {
	k.showPathDialog(title, "Open", &pathDialog{endings: append(read.Endings(), otherEndings...), use: use})
}

// ChooseDestination asks where to save. It suggests the work's name with a suffix.
func (k *Kit) ChooseDestination(title, suffix string, use func(path string), endings ...string) {
	k.ChooseNamedDestination(title, Stem(k.Work.Name())+suffix, use, endings...)
}

// ChooseNamedDestination asks where to save, and suggests a name.
func (k *Kit) ChooseNamedDestination(title, name string, use func(path string), endings ...string) {
	p := &pathDialog{endings: endings, use: use, saving: true}
	k.showPathDialog(title, "Save", p)
	p.name.Set(name + endings[0])
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (k *Kit) showPathDialog(title, verb string, p *pathDialog) {
	p.place = widgets.NewText("")
	p.name = widgets.NewField("File name, or paste a whole path", nil)
	p.listing = k.NewLane()
	p.list = widgets.NewList("Search this folder", p.clicked)
	p.showAll = widgets.NewCheck("All files", func(bool) { p.enter(p.folder) })
	p.none = container.NewCenter(widgets.NewLabel("No folders or matching files here."))
	p.none.Hide()
	up := widgets.NewQuietButton("Up", theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.folder)) })
	body := widgets.Column(SecondGrows,
		widgets.Row(ThirdGrows, up, k.MenuButton("Places", p.places), p.place, widgets.Sized(150, 0, p.list.Search)),
		widgets.Sized(0, 300, widgets.NewCard(container.NewStack(p.list, p.none))),
		widgets.Row(FirstGrows, p.name, p.showAll))
	p.Dialog = k.ShowDialog(title, 680, body, Cancel, Choice{Label: verb, Action: p.accept})
	p.enter(k.Preferences.folder())
	k.Focus(p.name)
}

func (p *pathDialog) places() []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Home", func() { p.enter(home()) })}
	for _, folder := range usualFolders() {
		name := filepath.VolumeName(folder) + filepath.Base(folder)
		items = append(items, fyne.NewMenuItem(name, func() { p.enter(folder) }))
	}
	return items
}

func (p *pathDialog) enter(folder string) {
	endings, all := p.endings, p.showAll.Checked
	p.folder = folder
	p.place.Set(folder)
	p.listing.Run(func() func() {
		entries, err := entriesOf(folder, endings, all)
		return func() { p.show(entries, err) }
	})
}

func (p *pathDialog) show(entries []entry, err error) {
	items := make([]widgets.Item, len(entries))
	for i, e := range entries {
		items[i] = widgets.Item{Text: e.name, Icon: theme.DocumentIcon()}
		if e.isFolder {
			items[i].Icon = theme.FolderIcon()
		}
	}
	p.entries = entries
	p.list.Search.Set("")
	p.list.Set(items)
	p.list.PointAt(-1)
	widgets.SetVisible(p.none, len(items) == 0)
	if err != nil {
		p.Complain("This folder cannot be read. Choose another under Places.")
	} else {
		p.Complain("")
	}
}

// clicked points at an entry, and takes it at the second click.
func (p *pathDialog) clicked(item int) {
	e, line := p.entries[item], slices.Index(p.list.Shown, item)
	again := p.list.Cursor() == line
	keepsName := e.isFolder && p.saving
	p.list.PointAt(line)
	if !keepsName {
		p.name.Set(e.name)
	}
	if again && keepsName {
		p.enter(filepath.Join(p.folder, e.name))
	} else if again {
		p.confirm()
	}
}

func (p *pathDialog) accept() error {
	path := TypedPath(p.name.Text)
	if path == "" {
		return errors.New("choose a file, or type its name")
	}
	if !filepath.IsAbs(path) {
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
		p.Close()
		p.kit.Preferences.setFolder(filepath.Dir(path))
		p.use(path)
	}
	switch exists := store.IsFile(path); {
	case !isFolder(filepath.Dir(path)):
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	case !exists && !p.saving:
		return fmt.Errorf("there is no file %s in this folder", phrase.Quoted(filepath.Base(path)))
	case exists && p.saving:
		p.kit.Ask("Replace "+filepath.Base(path)+"?", "There is already a file of this name.",
			Always("Replace", use), Choice{Label: "Keep the old file"})
	default:
		use()
	}
	return errStay
}
