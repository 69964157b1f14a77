package fof

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// The files of the handshake.
const (
	controlFile  = "Control.ini"
	armyFile     = "AIArmy.dat"
	inputFile    = "AIDataInput.xml"
	commandFile  = "AICommand.xml"
	gameOverFile = "GameOver.xml"
)

// Folder is where a harness and the judge leave files for each other. Harnesses
// come from Windows, so the letter case of their files' names does not matter.
type Folder struct {
	dir     string
	watcher *fsnotify.Watcher
}

// OpenFolder starts to watch a folder, and clears it of an earlier game's turns.
func OpenFolder(dir string) (*Folder, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watch %s: %w", dir, err)
	}
	f := &Folder{dir: dir, watcher: watcher}
	if err := errors.Join(watcher.Add(dir), f.remove(inputFile), f.remove(commandFile), f.remove(gameOverFile)); err != nil {
		_ = f.Close()
		return nil, fmt.Errorf("watch %s: %w", dir, err)
	}
	return f, nil
}

// Close ends the watching.
func (f *Folder) Close() error { return f.watcher.Close() }

// find gives the path of a file, however its name is spelt.
func (f *Folder) find(name string) (path string, found bool) {
	entries, _ := os.ReadDir(f.dir) // what cannot be listed cannot be written either, which is reported
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(f.dir, entry.Name()), true
		}
	}
	return "", false
}

// read gives at most limit+1 bytes of a file.
func (f *Folder) read(name string, limit int64) ([]byte, error) {
	path, found := f.find(name)
	if !found {
		return nil, fs.ErrNotExist
	}
	return readStart(path, limit)
}

func readStart(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

func (f *Folder) remove(name string) error {
	if path, found := f.find(name); found {
		return patiently(func() error { return os.RemoveAll(path) })
	}
	return nil
}

// write makes a file appear whole.
func (f *Folder) write(name string, content []byte) error {
	draft := filepath.Join(f.dir, strings.TrimSuffix(name, filepath.Ext(name))+".TMP")
	if err := os.WriteFile(draft, content, 0o644); err != nil {
		return err
	}
	return patiently(func() error { return os.Rename(draft, filepath.Join(f.dir, name)) })
}

// patiently tries again, since Windows refuses to touch a file while the harness has it open.
func patiently(change func() error) error {
	err := change()
	for wait := time.Millisecond; err != nil && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = change()
	}
	return err
}

var errLate = errors.New("the file did not change in time")

// await asks ready now, and again at each event about a file, until it says yes.
// It gives up when gone or late fires; either may be nil.
func (f *Folder) await(name string, gone <-chan error, late <-chan time.Time, ready func() bool) error {
	for changed := true; !changed || !ready(); {
		select {
		case event, open := <-f.watcher.Events:
			if !open {
				return fs.ErrClosed
			}
			changed = strings.EqualFold(filepath.Base(event.Name), name)
		case lost := <-f.watcher.Errors:
			changed = lost != nil
		case err := <-gone:
			if ready() {
				return nil
			}
			return cmp.Or(err, fs.ErrClosed)
		case <-late:
			return errLate
		}
	}
	return nil
}
