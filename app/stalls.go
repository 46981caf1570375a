package app

import (
	"fmt"
	"os"
	"time"

	"fyne.io/fyne/v2"
)

// watchStalls reports each time that the window's thread is held for longer than LOGITLAB_STALLS, such as 50ms.
func watchStalls() {
	limit, err := time.ParseDuration(os.Getenv("LOGITLAB_STALLS"))
	if err != nil {
		return
	}
	go func() {
		for range time.Tick(5 * time.Millisecond) {
			asked := time.Now()
			if fyne.DoAndWait(func() {}); time.Since(asked) > limit {
				fmt.Fprintln(os.Stderr, "The window was held for", time.Since(asked).Round(time.Millisecond))
			}
		}
	}()
}
