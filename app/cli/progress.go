package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"logitlab/model/jobs"
)

// withProgress runs a job, with a progress bar if standard error is a terminal and the job takes a while.
func (p Program) withProgress(stage string, job func(progress func(float64)) error) error {
	var meter jobs.Meter
	meter.Begin(stage)
	defer p.showProgress(meter.Progress)()
	return job(meter.Advance)
}

func (p Program) showProgress(state func() (stage string, share float64)) (stop func()) {
	if file, ok := p.Err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	const width = 24
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		line := ""
		for {
			select {
			case <-stopping:
				if line != "" {
					_, _ = fmt.Fprint(p.Err, "\r", strings.Repeat(" ", len(line)), "\r")
				}
				return
			case <-time.After(200 * time.Millisecond):
				stage, share := state()
				line = fmt.Sprintf("%-26s [%-*s] %3.0f%%", stage, width, strings.Repeat("#", int(width*min(1, max(0, share)))), 100*share)
				_, _ = fmt.Fprint(p.Err, "\r", line)
			}
		}
	}()
	return func() { close(stopping); <-stopped }
}
