package web

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/api/wire"
)

// logLine is one line of a build log or a fault's message. Line is above 0 if it points into the robot's source.
type logLine struct {
	Text       string
	File, Line int
	// Says is the complaint alone, to show under that line.
	Says string
}

// place finds `name.ext:12` as compilers and most stack traces write it, or Python's `name.ext", line 12`.
var place = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([^\s"'():]+\.\w+)(?::|", line )(\d{1,7})(?::\d+)?(?:: (.*))?`)
})

// complaints splits a log into lines and finds those that name a line of one of the files.
func complaints(log string, files []wire.File) []logLine {
	texts := strings.Split(strings.TrimRight(log, "\n"), "\n")
	lines := make([]logLine, len(texts))
	for i, text := range texts {
		lines[i].Text = text
		found := place().FindStringSubmatch(text)
		if found == nil || strings.HasPrefix(found[3], "warning") || strings.HasPrefix(found[3], "note") {
			continue
		}
		file := fileNamed(found[1], files)
		if file < 0 {
			continue
		}
		lines[i].File, lines[i].Says = file, found[3]
		lines[i].Line, _ = strconv.Atoi(found[2]) // digits
		if found[3] == "" {
			lines[i].Says = cause(texts, i)
		}
	}
	return lines
}

// fileNamed picks the file whose path shares the longest end with name: logs show paths as the sandbox saw them.
func fileNamed(name string, files []wire.File) int {
	best := -1
	for i, file := range files {
		whole := strings.HasSuffix("/"+name, "/"+file.Path)
		if whole && (best < 0 || len(file.Path) > len(files[best].Path)) || best < 0 && path.Base(file.Path) == name {
			best = i
		}
	}
	return best
}

// cause is the line nearest to a place that names an error. Rust and Java put it before the place, Python and Node after.
func cause(texts []string, at int) string {
	const reach = 12
	for distance := 1; distance <= reach; distance++ {
		for _, i := range []int{at - distance, at + distance} {
			if i < 0 || i >= len(texts) || strings.TrimLeft(texts[i], " \t") != texts[i] {
				continue
			}
			if lower := strings.ToLower(texts[i]); strings.Contains(lower, "error") || strings.Contains(lower, "exception") {
				return texts[i]
			}
		}
	}
	return "The log points here."
}
