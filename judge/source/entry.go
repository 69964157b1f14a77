package source

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/ringside-judge/ringside/images"
)

// entry is a file that is not read, or refused, until it is known to be needed.
type entry struct {
	name string
	size int64
	// open is nil for a link or a device.
	open func() (io.ReadCloser, error)
}

func inMemory(name string, data []byte) entry {
	return entry{name, int64(len(data)), func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}
}

func (e entry) read(most int64) ([]byte, error) {
	if e.open == nil {
		return nil, refuse("%q is a link or a special file; a source may hold only plain files", e.name)
	}
	content, err := e.open()
	if err != nil {
		return nil, refuse("%q cannot be read: %v", e.name, err)
	}
	defer content.Close()
	data, err := readSized(io.LimitReader(content, most), min(e.size, most))
	if err != nil {
		return nil, refuse("%q cannot be read: %v", e.name, err)
	}
	return data, nil
}

// readSized is io.ReadAll without its growing copies, for content of a known and bounded size.
func readSized(content io.Reader, size int64) ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := data.ReadFrom(content)
	return data.Bytes(), err
}

var (
	errTooManyFiles   = tooLarge("the source holds more than %d files", MaxFiles)
	errTooManyEntries = tooLarge("the source holds more than %d files and folders, leftovers included", maxEntries)
	errTooManyBytes   = tooLarge("the source's files are larger than %d MB together", MaxBytes>>20)
)

func load(entries []entry) ([]File, error) {
	if len(entries) > MaxFiles {
		return nil, errTooManyFiles
	}
	room := int64(MaxBytes)
	for _, e := range entries {
		if e.size < 0 || e.size > room {
			return nil, errTooManyBytes
		}
		room -= e.size
	}
	files := make([]File, len(entries))
	for i, e := range entries {
		data, err := e.read(e.size + 1) // reading to the end makes a zip check its sum
		if err != nil {
			return nil, err
		}
		files[i] = File{Name: e.name, Data: data}
	}
	return files, nil
}

// cleanPath checks a path from an archive or a folder.
func cleanPath(name string) (string, error) {
	name = strings.ReplaceAll(string(toUTF8([]byte(name))), `\`, "/")
	switch {
	case len(name) > MaxPath:
		return "", tooLarge("the path %.60q... is longer than %d bytes", name, MaxPath)
	case path.IsAbs(name) || len(name) > 1 && name[1] == ':':
		return "", refuse("%q is an absolute path; pack the robot's folder from inside it", name)
	case slices.Contains(strings.Split(name, "/"), ".."):
		return "", refuse("%q leads out of the robot's folder", name)
	case strings.ContainsFunc(name, func(r rune) bool { return r < ' ' }):
		return "", refuse("%q has a control character in its name", name)
	case strings.Count(name, "/") > MaxDepth:
		return "", tooLarge("%q is more than %d folders deep", name, MaxDepth)
	}
	return path.Clean(name), nil
}

// isLitter reports what a file manager, version control or a virtual environment leaves at any depth.
func isLitter(name string) bool {
	for part := range strings.SplitSeq(strings.ReplaceAll(name, `\`, "/"), "/") {
		switch part {
		case "__MACOSX", ".DS_Store", "Icon\r", "Thumbs.db", "desktop.ini", ".git", ".hg", ".svn", "__pycache__", ".venv":
			return true
		}
		if strings.HasPrefix(part, "._") {
			return true
		}
	}
	return false
}

// leftovers are what editors and tools leave in a project of any language.
var leftovers = gitignore.NewMatcher(patterns([]string{".*", "!.cargo/", "*~", "*.iml", "*.swp", "*.bak", "*.orig", "*.replay", "/venv/"}, nil))

// withoutLeftovers leaves vendored folders whole, since a toolchain may check their sums. The language may be nil.
func withoutLeftovers(entries []entry, lang *images.Language) []entry {
	if lang == nil || hasRunme(entries) {
		lang = &images.Language{}
	}
	own := gitignore.NewMatcher(patterns(lang.Leftovers, nil))
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		parts := strings.Split(e.name, "/")
		return own.Match(parts, false) || leftovers.Match(parts[:vendoredAt(e.name, lang.Vendored)], false)
	})
}

// hasRunme says whether a script starts the robot, as in the 2002 ICFP contest. It may start any of the files, compiled ones too.
func hasRunme(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return e.name == "runme" })
}

func patterns(lines, folder []string) []gitignore.Pattern {
	var parsed []gitignore.Pattern
	for _, line := range lines {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			parsed = append(parsed, gitignore.ParsePattern(line, folder))
		}
	}
	return parsed
}

// vendoredAt counts the parts of a path that are the author's own.
func vendoredAt(name string, vendored []string) int {
	parts := strings.Split(name, "/")
	if i := slices.IndexFunc(parts[:len(parts)-1], func(part string) bool { return slices.Contains(vendored, part) }); i >= 0 {
		return i + 1
	}
	return len(parts)
}

func isVendored(name string, vendored []string) bool {
	return vendoredAt(name, vendored) <= strings.Count(name, "/")
}

// withoutTopFolder takes off the folders that hold everything, leftovers beside them aside.
func withoutTopFolder(entries []entry) []entry {
	for len(entries) > 0 {
		inside := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
			top, _, isFolder := strings.Cut(e.name, "/")
			return leftovers.Match([]string{top}, isFolder)
		})
		if len(inside) == 0 {
			inside = slices.Clone(entries)
		}
		top, _, _ := strings.Cut(inside[0].name, "/")
		if slices.ContainsFunc(inside, func(e entry) bool { return !strings.HasPrefix(e.name, top+"/") }) {
			break
		}
		for i := range inside {
			inside[i].name = inside[i].name[len(top)+1:]
		}
		entries = inside
	}
	return entries
}
