package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"
)

// LanguagesFolder, in the data folder, holds an admin's own languages.
const LanguagesFolder = "languages"

var errInUse = errors.New("in use")

// Folder is a process's hold on a data folder. It ends with the process, however that dies.
type Folder struct {
	lock *flock.Flock
	// node is the same for each process that gets this hold on this machine.
	node string
}

// LockFolder makes the data folder, and keeps any other server out of it.
func LockFolder(dir string) (*Folder, error) {
	folder, err := hold(dir, "server")
	if errors.Is(err, errInUse) {
		return nil, fmt.Errorf("a Ringside server is already using the data folder %s: stop it, or choose another with --data", dir)
	}
	return folder, err
}

// shareFolder is for workers, any number of which may use one folder.
func shareFolder(dir string) (*Folder, error) {
	for n := 1; ; n++ {
		if folder, err := hold(dir, "worker-"+strconv.Itoa(n)); !errors.Is(err, errInUse) {
			return folder, err
		}
	}
}

func hold(dir, role string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	f := &Folder{lock: flock.New(filepath.Join(dir, role+".lock"))}
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	} else if !locked {
		return nil, errInUse
	}
	path := filepath.Join(dir, role+".id")
	id, _ := os.ReadFile(path) // Our own file. Without it we are a new node, which is harmless.
	if len(id) == 0 {
		id = []byte(rand.Text())
		_ = os.WriteFile(path, id, 0o600)
	}
	// The name and the path tell copies of a folder apart.
	host, _ := os.Hostname()
	f.node = fmt.Sprintf("%s %q %s", host, path, id)
	return f, nil
}

// Close lets go of the folder.
func (f *Folder) Close() error { return f.lock.Close() }
