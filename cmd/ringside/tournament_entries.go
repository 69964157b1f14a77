package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/web"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// submission is a file or folder, and the name of its entry.
type submission struct{ name, path string }

// litter is what file managers and archivers leave in a folder.
var litter = []string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}

// submissions are named without their extension, unless two would then have the same name.
func submissions(dir, out string) (found []submission, _ error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, suggest.Path(dir, err)
	}
	site, _ := os.Stat(out) // it may not exist yet
	if own, _ := os.Stat(dir); os.SameFile(own, site) {
		return nil, errors.New("--out is the folder of the submissions: give the site a folder of its own")
	}
	uses := map[string]int{}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		if strings.HasPrefix(name, ".") || slices.Contains(litter, strings.ToLower(name)) || os.SameFile(info, site) {
			continue
		}
		if err != nil || !info.IsDir() {
			name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".tar")
		}
		uses[name]++
		found = append(found, submission{name, path})
	}
	for i, s := range found {
		if uses[s.name] > 1 {
			found[i].name = filepath.Base(s.path)
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s holds no submissions", dir)
	}
	return found, nil
}

// buildEntries returns those that build, and lists the others on the site and on standard error.
func buildEntries(ctx context.Context, ring *practice.Ring, all []submission, site *web.StaticSite) (robots []*practice.Robot, _ error) {
	reject := func(name, log string) {
		site.Rejected = append(site.Rejected, web.Rejection{Robot: name, Log: strings.ToValidUTF8(log, "\uFFFD")})
		lines := strings.SplitN(strings.TrimSpace(log), "\n", 4)
		fmt.Fprintf(os.Stderr, "%s does not build, and takes no part:\n  %s\n", terminal.Line(name), terminal.Safe(strings.Join(lines[:min(len(lines), 3)], "\n  ")))
	}
	for _, s := range all {
		switch src, err := source.Read(s.path, ring.Languages); {
		case err != nil:
			reject(s.name, err.Error())
		case len(ring.Allowed) > 0 && !slices.Contains(ring.Allowed, src.Language):
			reject(s.name, "the arena does not allow "+src.Language)
		default:
			robots = append(robots, &practice.Robot{Ref: s.path, Name: s.name, Source: src})
		}
	}
	if err := ring.Build(ctx, robots...); err != nil && !errors.As(err, new(*program.BuildError)) {
		return nil, err
	}
	return slices.DeleteFunc(robots, func(robot *practice.Robot) bool {
		if robot.Rejected != nil {
			reject(robot.Name, robot.Rejected.Log)
		}
		return robot.Rejected != nil
	}), nil
}
