package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"logitlab/model/testkit"
)

// The layers, from the bottom. A package may import only from its own and those below.
var layers = []string{"logitlab/resources", "logitlab/model", "logitlab/plotting", "logitlab/widgets", "logitlab/app"}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return path == layer || strings.HasPrefix(path, layer+"/") })
}

func drawsWindow(path string) bool {
	parts := []string{"logitlab/app", "logitlab/app/ui", "logitlab/app/prompts", "logitlab/widgets"}
	return slices.Contains(parts, path) || isView(path) || strings.HasPrefix(path, "fyne.io/")
}

func isView(path string) bool { return strings.HasPrefix(path, "logitlab/app/views/") }

func isForTests(path string) bool {
	return path == "logitlab/model/testkit" || path == "logitlab/app/apptest"
}

// objection says why a package may not import another, or nothing.
func objection(name, path string) string {
	switch {
	case layerOf(path) > layerOf(name):
		return "it is in a higher layer"
	case isForTests(name):
		return ""
	case isForTests(path):
		return "it is for tests"
	case path == "fyne.io/fyne/v2/app":
		return "the command line must start without a display"
	case drawsWindow(path) && !drawsWindow(name):
		return "it draws the window"
	case isView(path) && name != "logitlab/app":
		return "only the window knows the views"
	}
	return ""
}

func TestImportsFlowOneWay(t *testing.T) {
	listed, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "logitlab/...").Output()
	testkit.Check(t, err)
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		name := paths[0]
		if name == "logitlab" {
			continue
		} else if layerOf(name) < 0 {
			t.Errorf("%s stands outside the five folders", name)
		}
		for _, path := range paths[1:] {
			if reason := objection(name, path); reason != "" {
				t.Errorf("%s must not import %s: %s", name, path, reason)
			}
		}
	}
}
