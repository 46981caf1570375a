package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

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

func (d *desktopRun) xdotool(args ...string) string {
	d.t.Helper()
	out, err := d.command("xdotool", args...).Output()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v", args, err)
	}
	time.Sleep(600 * time.Millisecond) // the window must paint before the next click can land
	return strings.TrimSpace(string(out))
}

func (d *desktopRun) window(title string) string {
	d.t.Helper()
	return d.xdotool("search", "--sync", "--onlyvisible", "--name", title)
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
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp")
	numbers, err := server.StdoutPipe()
	testkit.Check(t, err)
	d.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	testkit.Check(t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.start(d.command("openbox"))
	app := d.command(program)
	d.start(app)

	window := d.window("^Logitlab$")
	click := func(x, y string) { d.xdotool("mousemove", "--window", window, x, y, "sleep", "0.2", "click", "1") }
	d.xdotool("windowsize", "--sync", window, "1024", "680", "windowactivate", "--sync", window, "sleep", "1")
	d.xdotool("key", "ctrl+o")
	d.xdotool("type", testkit.File(t, "doses.csv", "dose,cured\n"+strings.Repeat("0,yes\n0,no\n0,no\n0,no\n1,yes\n1,yes\n1,yes\n1,no\n", 10)))
	d.xdotool("key", "Return")
	d.window("^doses.csv")
	click("130", "616") // Train
	d.window("unsaved")
	click("840", "232") // the form's first field
	d.xdotool("key", "ctrl+a", "0")
	click("848", "622") // Keep
	click("975", "622") // Compare
	click("500", "364") // the kept case
	d.xdotool("key", "ctrl+a", "ctrl+c")
	if copied, _ := d.command("xclip", "-out", "-selection", "clipboard").Output(); !regexp.MustCompile(`\tno\t0\.(25|2499999)`).Match(copied) {
		t.Errorf("the kept case is %q", copied)
	}
	d.xdotool("key", "Escape")
	d.xdotool("key", "ctrl+s")
	d.xdotool("key", "Return")
	d.window("^doses.logit – ")
	d.xdotool("key", "ctrl+q")
	testkit.Check(t, app.Wait())
}
