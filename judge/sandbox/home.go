package sandbox

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const (
	runningBinary = "/proc/self/exe"
	copyPrefix    = "supervisor-"
	lockSuffix    = ".lock"
)

// home is a process's private folder. It holds the supervisor's binary and
// each sandbox's door. Its lock tells others that the process lives.
type home struct {
	root, owner, dir string
	lock             *flock.Flock
}

func openHome(dataDir string) (*home, error) {
	root, err := filepath.Abs(filepath.Join(dataDir, "sandboxes"))
	if err != nil {
		return nil, err
	}
	h := &home{root: root, owner: strings.ToLower(rand.Text()[:16])}
	h.dir = filepath.Join(root, h.owner)
	h.lock = flock.New(h.dir + lockSuffix)
	if err := os.MkdirAll(root, 0o700); err != nil {
		return nil, err
	}
	// The lock comes first: a folder without a held lock is taken for a dead process's.
	if err := h.lock.Lock(); err != nil {
		return nil, err
	}
	if err = os.Mkdir(h.dir, 0o700); err == nil {
		err = h.placeBinary()
	}
	if err != nil {
		return nil, errors.Join(err, h.close())
	}
	return h, nil
}

func (h *home) binary() string { return filepath.Join(h.dir, "supervisor") }

// placeBinary links to a copy of the running binary that later runs reuse. A
// copy, because the original may be replaced, or lie where Docker cannot mount it.
func (h *home) placeBinary() error {
	info, err := os.Stat(runningBinary)
	if err != nil {
		return err
	}
	shared := filepath.Join(h.root, fmt.Sprintf("%s%x-%x", copyPrefix, info.Size(), info.ModTime().UnixNano()))
	if err := os.Link(shared, h.binary()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := copyBinary(h.binary()); err != nil {
		return err
	}
	entries, err := os.ReadDir(h.root)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), copyPrefix) {
			_ = os.Remove(filepath.Join(h.root, entry.Name())) // its users have their own links
		}
	}
	_ = os.Link(h.binary(), shared) // another process may have been first
	return err
}

func copyBinary(path string) error {
	from, err := os.Open(runningBinary)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Chmod(0o755), to.Close())
}

// sweep clears away the containers and folders of processes that died.
func (h *home) sweep(removeContainers func(owner string) error) {
	entries, _ := os.ReadDir(h.root) // the next start tries again
	for _, entry := range entries {
		if !entry.IsDir() || entry.Name() == h.owner {
			continue
		}
		other := home{dir: filepath.Join(h.root, entry.Name())}
		other.lock = flock.New(other.dir + lockSuffix)
		if dead, _ := other.lock.TryLock(); dead && removeContainers(entry.Name()) == nil {
			_ = other.close()
		}
		_ = other.lock.Close()
	}
}

func (h *home) close() error {
	return errors.Join(os.RemoveAll(h.dir), os.Remove(h.lock.Path()), h.lock.Close())
}
