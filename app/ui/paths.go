package ui

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// entry is a file or a folder in a folder.
type entry struct {
	name     string
	isFolder bool
}

// entriesOf lists a folder's folders, and then its files with some endings. With all, it leaves nothing out.
func entriesOf(folder string, endings []string, all bool) ([]entry, error) {
	found, err := os.ReadDir(folder)
	var folders, files []entry
	for _, file := range found {
		name := file.Name()
		isLink := file.Type()&os.ModeSymlink != 0
		switch {
		case strings.HasPrefix(name, ".") && !all:
		case file.IsDir() || isLink && isFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name: name, isFolder: true})
		case all || hasEnding(name, endings):
			files = append(files, entry{name: name})
		}
	}
	return append(folders, files...), err
}

func usualFolders() []string {
	var folders []string
	for _, name := range []string{"Desktop", "Documents", "Downloads"} {
		folders = append(folders, filepath.Join(home(), name))
	}
	folders = append(folders, "/Volumes", "/media")
	for drive := 'C'; runtime.GOOS == "windows" && drive <= 'Z'; drive++ {
		folders = append(folders, string(drive)+`:\`)
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return !isFolder(folder) })
}

func home() string {
	folder, _ := os.UserHomeDir() // without one, the working folder serves
	folder, _ = filepath.Abs(folder)
	return folder
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func hasEnding(name string, endings []string) bool {
	own := filepath.Ext(name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.EqualFold(ending, own) })
}

// Stem is a file's name without its ending.
func Stem(name string) string {
	name = strings.TrimSuffix(name, ".gz")
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// TypedPath reads a path as people paste it: in quotes, as a file address, or starting from the home folder.
func TypedPath(text string) string {
	text = strings.Trim(strings.TrimSpace(text), `"'`)
	if address, err := url.Parse(text); err == nil && address.Scheme == "file" {
		text = address.Path
		if runtime.GOOS == "windows" {
			text = strings.TrimPrefix(text, "/")
		}
	}
	if rest, found := strings.CutPrefix(text, "~/"); found {
		return filepath.Join(home(), rest)
	}
	return text
}
