package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"logitlab/model/store"
	"logitlab/model/testkit"
)

// desktopRun is the real program on a display of its own.
type desktopRun struct {
	t   *testing.T
	ctx context.Context
	env []string
}

func (d *desktopRun) command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(d.ctx, program, args...)
	command.Env, command.Cancel = d.env, func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 5 * time.Second
	return command
}

func (d *desktopRun) start(command *exec.Cmd) {
	testkit.Check(d.t, command.Start())
	d.t.Cleanup(func() { _ = command.Wait() }) // the context's end has stopped it
}

// waitFor asks until something is done, or the run's time is up.
func (d *desktopRun) waitFor(what string, done func() bool) {
	d.t.Helper()
	for !done() {
		select {
		case <-d.ctx.Done():
			d.t.Fatalf("%s never came", what)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func (d *desktopRun) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// press sends keys. The window takes them in order, so only its background work needs waiting for.
func (d *desktopRun) press(keys ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"key"}, keys...)...)
}

func (d *desktopRun) tabBack(controls int) {
	d.t.Helper()
	d.press(slices.Repeat([]string{"shift+Tab"}, controls)...)
}

// waitForTitle also gives the window the keyboard.
func (d *desktopRun) waitForTitle(pattern string) {
	d.t.Helper()
	d.waitFor("the title "+pattern, func() bool {
		search := d.command("xdotool", "search", "--onlyvisible", "--name", pattern, "windowactivate", "--sync")
		return search.Run() == nil
	})
}

func (d *desktopRun) startDisplay() {
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	testkit.Check(d.t, err)
	d.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	testkit.Check(d.t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.start(d.command("openbox"))
	d.waitFor("the window manager", func() bool { return d.command("xdotool", "get_desktop").Run() == nil })
}

// hasRecoverableFigures reports that the copy of the unsaved work holds a model with all its figures.
func hasRecoverableFigures(home string) bool {
	copies, _ := filepath.Glob(filepath.Join(home, ".config/fyne/*/recovery/*/*.logit"))
	if len(copies) != 1 {
		return false
	}
	kept, err := store.LoadModel(copies[0], "")
	return err == nil && kept.History.Complete
}

// Expected value: the table has 1 of 4 cured at dose 0, which is the fit's own probability there.
func TestOpenTrainAndPredictInTheRealWindow(t *testing.T) {
	home := t.TempDir()
	program := filepath.Join(home, "logitlab")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	d := &desktopRun{t, ctx, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LC_ALL=C.UTF-8"}}
	if out, _ := d.command(program).CombinedOutput(); !strings.Contains(string(out), "needs a display") {
		t.Errorf("with no display it says %q", out)
	}
	d.startDisplay()
	app := d.command(program)
	d.start(app)
	d.waitForTitle("^Logitlab$")

	rows := strings.Repeat("0,yes\n0,no\n0,no\n0,no\n1,yes\n1,no\n2,yes\n2,yes\n2,yes\n2,no\n", 10)
	table := testkit.File(t, "doses.csv", "dose,cured\n"+rows)
	d.press("ctrl+o")
	d.xdotool("type", table)
	d.press("Return")
	d.waitForTitle("^doses.csv")
	d.press("ctrl+t")
	d.waitForTitle("unsaved")
	// Until the figures are complete, a Stop button lies among the controls that Tab goes through.
	d.waitFor("the held-out figures", func() bool { return hasRecoverableFigures(home) })

	// From the end of the window come the findings, the cut-off's field and slider, the form's buttons and its field.
	// A button that has been pressed gives up the keyboard, so the count starts again.
	d.tabBack(6)
	d.press("ctrl+a", "0")
	d.press("Tab", "Tab", "space") // Keep
	d.tabBack(4)
	d.press("space") // Compare
	d.tabBack(2)     // past Close, to the cases
	d.press("ctrl+c")
	var copied []byte
	d.waitFor("the copied case", func() bool {
		copied, _ = d.command("xclip", "-out", "-selection", "clipboard").Output()
		return len(copied) > 0
	})
	if !strings.Contains(string(copied), "\tno\t25.0%\t") {
		t.Errorf("the kept case is %q", copied)
	}
	d.press("Escape", "ctrl+s", "Return")
	d.waitForTitle("^doses.logit – ")
	d.press("ctrl+q")
	testkit.Check(t, app.Wait())
	_, err := store.Load(filepath.Join(filepath.Dir(table), "doses.logit"))
	testkit.Check(t, err)
}
