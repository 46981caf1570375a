package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"logitlab/model/kernel"
)

// WriteFile writes a file beside its destination and renames it into place, so that a
// failure at any point leaves the old file whole. It refuses to replace any of the protected files.
func WriteFile(path string, write func(io.Writer) error, protected ...string) error {
	if err := checkReplaceable(path, protected); err != nil {
		return err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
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
	err := atomic.WriteFile(path, in)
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

// checkReplaceable looks at what a rename would not: that needs only the right to write in the folder.
func checkReplaceable(path string, protected []string) error {
	old, err := os.Stat(path)
	if err != nil {
		return nil // there is nothing to replace, or writing will tell why it cannot be seen
	}
	isOld := func(other string) bool {
		info, err := os.Stat(other)
		return err == nil && os.SameFile(old, info)
	}
	const writable = 0o200
	switch name := filepath.Base(path); {
	case !old.Mode().IsRegular() || isDescriptor(path) || IsStream(path, os.Stdout) || IsStream(path, os.Stderr):
		return fmt.Errorf("%s is a folder, a device or an open stream, not a file that can be replaced", path)
	case slices.ContainsFunc(protected, isOld):
		return fmt.Errorf("%s is a file that this work reads from, so it is not overwritten; choose another name", name)
	case old.Mode().Perm()&writable == 0:
		return fmt.Errorf("%s is read-only, so it is not replaced; choose another name", name)
	}
	opened, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%s may not be changed by you, so it is not replaced; choose another name",
			filepath.Base(path))
	}
	_ = opened.Close() // nothing was written
	return nil
}

// isDescriptor reports a path such as /dev/fd/3, which stands for a file that another program has opened.
func isDescriptor(path string) bool { return descriptor.MatchString(filepath.Clean(path)) }

var descriptor = regexp.MustCompile(`^/(dev|proc/[^/]+)/fd/\d+$`)

// IsStream reports a path, such as /dev/stdout, that leads to where a stream goes.
func IsStream(path string, stream *os.File) bool {
	info, err := os.Stat(path)
	open, openErr := stream.Stat()
	return err == nil && openErr == nil && os.SameFile(info, open)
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
