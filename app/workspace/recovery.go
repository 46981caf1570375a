package workspace

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"logitlab/model/store"
)

// recovery keeps a copy of unsaved work in a folder of its own. The folder's lock dies with the process, which is how a crash shows.
type recovery struct {
	folder string
	lock   *flock.Flock
	timer  *time.Timer
	// kept is the work that the folder holds.
	kept *snapshot
	// writing keeps a superseded write from landing after a newer one.
	writing sync.Mutex
}

const (
	recoveryDelay = 500 * time.Millisecond
	recoveryName  = "work" + store.Extension
	lockName      = "lock"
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
	w.openDocument(filepath.Join(abandoned.left.folder, recoveryName), func() {
		w.stop(recovering)
		w.recovery.close()
		w.recovery, w.saved = abandoned.left, snapshot{}
	})
}

// Discard deletes abandoned work.
func (a *Abandoned) Discard() { a.left.close() }

func (w *Workspace) scheduleRecovery() {
	r := w.recovery
	if r == nil || r.timer != nil || w.closed {
		return
	}
	r.timer = time.AfterFunc(recoveryDelay, func() {
		w.dispatch(func() {
			if r.timer = nil; r == w.recovery {
				w.updateRecovery(r)
			}
		})
	})
}

func (w *Workspace) updateRecovery(r *recovery) {
	var now *snapshot
	if w.IsUnsaved() {
		now = &snapshot{w.Settings, w.Model()}
	}
	if r.kept == now || r.kept != nil && now != nil && r.kept.model == now.model && same(r.kept.settings, now.settings) {
		return
	}
	save, path := w.saver(), filepath.Join(r.folder, recoveryName)
	r.kept = now
	w.start(recovering, "", func(ctx context.Context, _ *Job) (func(), error) {
		r.writing.Lock()
		defer r.writing.Unlock()
		// A copy that cannot be written must not interrupt the work itself.
		if ctx.Err() == nil && now == nil {
			_ = os.Remove(path)
		} else if ctx.Err() == nil {
			_, _ = save(path)
		}
		return nil, nil
	})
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
