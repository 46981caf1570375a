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
		drawsWindow := name == "logitlab/app" || name == "logitlab/widgets"
		for _, path := range paths[1:] {
			isWindow := strings.HasPrefix(path, "fyne.io/") || path == "logitlab/widgets" || path == "logitlab/app"
			if layerOf(path) > layerOf(name) || isWindow && !drawsWindow || path == "fyne.io/fyne/v2/app" || path == "logitlab/model/testkit" {
				t.Errorf("%s must not import %s", name, path)
			}
		}
	}
}
