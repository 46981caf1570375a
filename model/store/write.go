package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"logitlab/model/kernel"
)

// WriteFile writes a file beside its destination and renames it into place, so that a
// failure at any point leaves the old file whole. It refuses to replace any of the protected files.
func WriteFile(path string, write func(io.Writer) error, protected ...string) error {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device, not a file that can be replaced", path)
	}
	for _, source := range protected {
		if info, err := os.Stat(source); err == nil && os.SameFile(old, info) {
			return fmt.Errorf("%s is a file that this work reads from, so it is not overwritten; choose another name", filepath.Base(path))
		}
	}
	in, out := io.Pipe()
	written := make(chan error, 1)
	go func() {
		var err error
		defer func() { written <- err; out.CloseWithError(err) }()
		defer kernel.Recover(&err)
		buffered := bufio.NewWriterSize(out, 1<<16)
		if err = write(buffered); err == nil {
			err = buffered.Flush()
		}
	}()
	err = atomic.WriteFile(path, in)
	_ = in.Close() // releases a writer that the failure left waiting
	if cause := <-written; cause != nil && !errors.Is(cause, io.ErrClosedPipe) {
		return cause
	}
	if _, missing := os.Stat(filepath.Dir(path)); err != nil && errors.Is(missing, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s to save into", filepath.Dir(path))
	}
	if err != nil && strings.Contains(err.Error(), syscall.ENOSPC.Error()) { // the library keeps only the error's text
		err = errors.New("the disk is full")
	}
	if err != nil {
		return fmt.Errorf("%s could not be saved: %w", filepath.Base(path), err)
	}
	return nil
}

// WriteBytes is WriteFile for contents that are already at hand.
func WriteBytes(path string, contents []byte) error {
	return WriteFile(path, func(out io.Writer) error {
		_, err := out.Write(contents)
		return err
	})
}

// IsFile reports whether there is an ordinary file at a path.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
