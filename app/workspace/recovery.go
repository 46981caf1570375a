package workspace

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"logitlab/model/store"
)

// recovery keeps a copy of unsaved work in a folder of its own. The folder's lock dies with the process, which is how a crash shows.
type recovery struct {
	folder string
	lock   *flock.Flock
	timer  *time.Timer
	// kept is the state of the work that the folder holds, and opening tells which work that is.
	kept    *snapshot
	opening int
}

const (
	recoveryDelay = 500 * time.Millisecond
	recoveryName  = "work" + store.Extension
	// pathName holds where the work was last saved, if it ever was.
	pathName = "path"
	lockName = "lock"
)

// Abandoned is unsaved work that a crash left behind.
type Abandoned struct {
	When time.Time
	left *recovery
}

// KeepRecoveryIn starts keeping a copy of unsaved work under a folder. It returns any work that a crash left there.
func (w *Workspace) KeepRecoveryIn(parent string) (*Abandoned, error) {
	var found *Abandoned
	folders, _ := os.ReadDir(parent) // there is none before the first run
	for _, folder := range folders {
		left, _ := claim(filepath.Join(parent, folder.Name()))
		if left == nil {
			continue
		}
		switch info, err := os.Stat(filepath.Join(left.folder, recoveryName)); {
		case err != nil:
			left.close()
		case found == nil:
			found = &Abandoned{info.ModTime(), left}
		default:
			_ = left.lock.Close() // it is offered at the next start
		}
	}
	own := filepath.Join(parent, rand.Text())
	err := os.MkdirAll(own, 0o700)
	if err == nil {
		w.recovery, err = claim(own)
	}
	return found, err
}

// claim locks a folder, and returns nil if a running program has it.
func claim(folder string) (*recovery, error) {
	r := &recovery{folder: folder, lock: flock.New(filepath.Join(folder, lockName))}
	if locked, err := r.lock.TryLock(); !locked {
		return nil, err
	}
	return r, nil
}

// Recover opens abandoned work, as unsaved. Its folder becomes this workspace's own, so nothing is lost to a second crash.
func (w *Workspace) Recover(abandoned *Abandoned) {
	w.openProject(filepath.Join(abandoned.left.folder, recoveryName), func() {
		w.stop(recovering)
		w.recovery.close()
		w.recovery = abandoned.left
		w.saved = neverSaved
		path, _ := os.ReadFile(filepath.Join(abandoned.left.folder, pathName)) // without it, saving asks for a name
		w.Path = string(path)
	})
}

// Discard deletes abandoned work.
func (a *Abandoned) Discard() { a.left.close() }

func (w *Workspace) scheduleRecovery() {
	r := w.recovery
	if r == nil || r.timer != nil {
		return
	}
	r.timer = w.Runner.After(recoveryDelay, func() {
		r.timer = nil
		if r == w.recovery {
			w.updateRecovery(r)
		}
	})
}

// updateRecovery passes over a copy that cannot be written, which must not interrupt the work itself.
func (w *Workspace) updateRecovery(r *recovery) {
	copyPath, now := filepath.Join(r.folder, recoveryName), w.snapshot()
	switch {
	case w.IsUnsaved() && (r.kept == nil || !r.kept.equals(now) || r.opening != w.openings):
		save, savedAs := w.saver(), []byte(w.Path)
		r.kept = &now
		r.opening = w.openings
		w.lanes[recovering].Run(func() func() {
			_ = store.WriteBytes(filepath.Join(r.folder, pathName), savedAs)
			_, _ = save(copyPath)
			return nil
		})
	case !w.IsUnsaved() && r.kept != nil:
		r.kept = nil
		w.lanes[recovering].Run(func() func() {
			_ = os.Remove(copyPath)
			return nil
		})
	}
}

// holds reports a file that will go when the recovery folder does.
func (r *recovery) holds(path string) bool { return r != nil && filepath.Dir(path) == r.folder }

func (r *recovery) close() {
	if r == nil {
		return
	}
	if r.timer != nil {
		r.timer.Stop()
	}
	// What cannot be removed now is removed at a later start.
	_ = os.Remove(filepath.Join(r.folder, recoveryName))
	_ = r.lock.Close()
	_ = os.RemoveAll(r.folder)
}
