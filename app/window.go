// Package app is the window: views wired to a workspace. A view reads the workspace in its Refresh method and
// changes it only through the workspace's methods, which lead back to Refresh. Only the window knows the views.
package app

import (
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logitlab/app/prompts"
	"logitlab/app/ui"
	"logitlab/app/views/datatab"
	"logitlab/app/views/evaluatetab"
	"logitlab/app/views/exploretab"
	"logitlab/app/views/modeltab"
	"logitlab/app/views/resultstab"
	"logitlab/app/views/scoredtab"
	"logitlab/app/views/sidebar"
	"logitlab/app/views/statusbar"
	"logitlab/app/views/toolbar"
	"logitlab/app/views/welcome"
	"logitlab/app/workspace"
	"logitlab/widgets"
)

// Config is what a window needs from outside.
type Config struct {
	Version string
	// Dispatch queues a function to run on the window's goroutine.
	Dispatch func(func())
	// Manual holds the help pages, under docs.
	Manual fs.FS
}

// Window is Logitlab's one window.
type Window struct {
	fyne.Window
	Work *workspace.Workspace

	app    fyne.App
	config Config
	kit    *ui.Kit
	help   fyne.Window
	closed bool

	welcome *welcome.View
	sidebar *sidebar.View
	toolbar *toolbar.View
	status  *statusbar.View
	data    *datatab.View
	explore *exploretab.View
	model   *modeltab.View
	results *resultstab.View
	tabs    *widgets.Tabs
	pages   map[string]ui.View
	// screen holds the welcome or the work, and page the selected tab.
	screen, page, working *fyne.Container
	seen                  news
}

// New returns the window, not yet shown, with nothing open.
func New(a fyne.App, config Config) *Window {
	w := &Window{
		Window: a.NewWindow("Logitlab"),
		Work:   workspace.New("Logitlab "+config.Version, config.Dispatch),
		app:    a,
		config: config,
	}
	w.kit = ui.NewKit(a, w.Window, w.Work)
	w.kit.Refresh = w.refresh
	w.kit.Notify = func(text string) { w.status.Notify(text) }
	w.kit.Preferences.ApplyTheme()
	w.buildViews()

	w.Work.OnChange = w.refresh
	w.Work.Runner.OnProgress = w.showProgress
	w.Work.OnError = w.showError
	w.Work.OnNotice = w.status.Notify
	w.Work.OnOpened = w.remember
	w.SetMainMenu(w.mainMenu())
	w.SetOnDropped(w.dropped)
	w.SetCloseIntercept(w.Quit)
	w.SetOnClosed(w.shutDown)
	w.SetMaster()
	w.Resize(w.kit.Preferences.WindowSize())
	w.refresh()
	return w
}

func (w *Window) buildViews() {
	w.tabs = widgets.NewTabs(func(string) { w.refresh() }, usualTabs...)
	w.welcome = welcome.New(w.kit, w)
	w.sidebar = sidebar.New(w.kit, w)
	w.toolbar = toolbar.New(w.kit, w, w.tabs)
	w.status = statusbar.New(w.kit, w.showFindings)
	w.data = datatab.New(w.kit, w)
	w.explore = exploretab.New(w.kit)
	w.model = modeltab.New(w.kit, w)
	w.results = resultstab.New(w.kit, w)
	w.pages = map[string]ui.View{
		tabData:     w.data,
		tabExplore:  w.explore,
		tabModel:    w.model,
		tabResults:  w.results,
		tabEvaluate: evaluatetab.New(w.kit),
		tabScored:   scoredtab.New(w.kit),
	}
	w.screen = container.NewStack()
	w.page = container.NewStack()
	tabbed := widgets.Column(ui.SecondGrows, w.toolbar.Root, w.page)
	w.working = widgets.Row(ui.SecondGrows, widgets.Sized(246, 0, w.sidebar.Root), tabbed)
	w.SetContent(container.New(leastSize{}, widgets.Pad(4, 0, widgets.Column(ui.FirstGrows, w.screen, w.status.Root))))
}

// leastSize keeps long texts from ever stretching the window.
type leastSize struct{}

func (leastSize) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(960, 560) }

func (leastSize) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (w *Window) refresh() {
	if w.closed {
		return
	}
	w.followNews()
	if w.Work.IsEmpty() {
		w.welcome.Refresh()
		ui.Fill(w.screen, w.welcome.Root)
	} else {
		w.toolbar.Refresh()
		w.sidebar.Refresh()
		current := w.pages[w.tabs.Selected]
		current.Refresh()
		ui.Fill(w.page, current.Content())
		ui.Fill(w.screen, w.working)
	}
	w.status.Refresh()
	w.showTitle()
	w.kit.Arrange()
}

func (w *Window) showProgress() {
	w.sidebar.ShowProgress()
	w.status.ShowProgress()
	if w.tabs.Selected == tabModel {
		w.model.ShowProgress()
	}
}

func (w *Window) showError(err error) {
	if !w.closed {
		prompts.Failure(w.kit, err)
	}
}

func (w *Window) showTitle() {
	title := "Logitlab"
	if name := w.Work.Name(); w.Work.IsUnsaved() {
		title = name + " (unsaved) – " + title
	} else if name != "" {
		title = name + " – " + title
	}
	if title != w.Title() {
		w.SetTitle(title)
	}
}

// IsIdle reports that nothing is being worked out or drawn.
func (w *Window) IsIdle() bool { return w.Work.IsIdle() }

// Quit closes the window, after asking about unsaved work.
func (w *Window) Quit() {
	w.unlessUnsaved(func() {
		w.kit.Preferences.SetWindowSize(w.Canvas().Size())
		w.Close()
	})
}

func (w *Window) shutDown() {
	w.closed = true
	w.Work.Close()
}
