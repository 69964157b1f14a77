package fof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fortress"
)

// AwaitControl waits for a harness's Control.ini, and returns the settings of the game that it asks for.
func (f *Folder) AwaitControl(ctx context.Context) (map[string]string, error) {
	gone := make(chan error, 1)
	defer context.AfterFunc(ctx, func() { gone <- ctx.Err() })()
	var lines []string
	err := f.await(controlFile, gone, nil, func() bool {
		file, _ := f.read(controlFile, maxCommand) // not there yet
		lines = controlLines(file)
		return len(lines) >= 2
	})
	if err != nil {
		return nil, err
	}
	settings := map[string]string{"field": lines[0]}
	if settings["map"], err = f.readNamed(lines[0]); errors.Is(err, fs.ErrNotExist) {
		if rules, unknown := fortress.BuiltinMap(lines[0]); unknown == nil {
			err = f.write(rules.Map, []byte(rules.MapFile))
		} else {
			err = fmt.Errorf("%w, and it is not built in: %w", err, unknown)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s, line 1: %w", controlFile, err)
	}
	if !strings.EqualFold(lines[1], "None") {
		if settings["save"], err = f.readNamed(lines[1]); err != nil {
			return nil, fmt.Errorf("%s, line 2: %w", controlFile, err)
		}
	}
	return settings, nil
}

// controlLines drops blank lines, and the quotes that Visual Basic's Write adds.
func controlLines(file []byte) (lines []string) {
	for line := range strings.Lines(engine.PlainText(string(file))) {
		if line = strings.Trim(line, "\" \t\n"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// readNamed reads a file that Control.ini names: by its path, or else by its name in this folder.
func (f *Folder) readNamed(name string) (string, error) {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(f.dir, path)
	}
	if _, err := os.Stat(path); err != nil {
		beside, _ := f.find(filepath.Base(path))
		path = cmp.Or(beside, path)
	}
	data, err := readStart(path, fortress.MaxFile)
	if err == nil && len(data) == 0 {
		err = fmt.Errorf("%s is empty", path)
	}
	return string(data), err
}
