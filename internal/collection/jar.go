package collection

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/judge/source"
)

const (
	// maxName is the longest name that a server takes for a robot.
	maxName = 64
	// maxInflated bounds what is unpacked of one jar to describe it.
	maxInflated = 2 * source.MaxUpload
	// maxDescription spares the slow parser a robot's own large .properties.
	maxDescription = 64 << 10
)

// Jar is what a jar says of itself. Whether it is sound is for a server to find out.
type Jar struct {
	path string
	// class and version are those of its robot or team, if it describes one.
	class, version string
	members        []member
	// classes and robots, with their versions, include those of nested jars.
	classes map[string]bool
	robots  map[string]string
	// teams holds the keys of each of its own team files.
	teams map[string]map[string]string
}

type member struct{ class, version string }

func (m member) String() string { return strings.TrimSpace(m.class + " " + m.version) }

// File is the jar's name in its folder.
func (j *Jar) File() string { return filepath.Base(j.path) }

// Team is the number of members, or 0 for a jar that describes no team.
func (j *Jar) Team() int { return len(j.members) }

// Described says whether the jar names its robot or team.
func (j *Jar) Described() bool { return j.class != "" }

// Name is the robot's name on a server. The version is part of it, so that two versions stand side by side.
func (j *Jar) Name() string {
	name := member{j.class, j.version}.String()
	if j.class == "" {
		name = strings.TrimSuffix(j.File(), path.Ext(j.File()))
	}
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -.+()", r) {
			return r
		}
		return '_'
	}, name))
	// The end tells more than the package does.
	return cmp.Or(strings.TrimLeft(string(letters[max(len(letters)-maxName, 0):]), " -.+()"), "Robot")
}

// NameOf is the name that an import would give a packaged jar, or "" for any other path.
func NameOf(location string) string {
	if !strings.EqualFold(filepath.Ext(location), ".jar") {
		return ""
	}
	if j := readJar(location); j.Described() {
		return j.Name()
	}
	return ""
}

func (j *Jar) holds(class string) bool { return j.classes[class] }

func (j *Jar) read() ([]byte, error) {
	file, err := os.Open(j.path)
	if err != nil {
		return nil, &source.Error{Cause: err.Error()}
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, source.MaxUpload+1))
	if len(data) > source.MaxUpload {
		return nil, &source.Error{Cause: fmt.Sprintf("%s is larger than %d MB", j.File(), source.MaxUpload>>20), TooLarge: true}
	}
	return data, err
}

func readJar(location string) *Jar {
	j := &Jar{path: location}
	data, _ := j.read() // Pack reports it
	j.describe(data)
	return j
}

// describe chooses as a build does: what the jar is named after, or else its one team, or else its one robot.
func (j *Jar) describe(data []byte) {
	j.classes, j.robots, j.teams = map[string]bool{}, map[string]string{}, map[string]map[string]string{}
	j.scan(data, &io.LimitedReader{N: maxInflated}, true)
	teams, robots := slices.Sorted(maps.Keys(j.teams)), slices.Sorted(maps.Keys(j.robots))
	offers := slices.Concat(teams, robots)
	at := slices.IndexFunc(offers, func(name string) bool { return strings.HasPrefix(j.File(), name+"_") || j.File() == name+".jar" })
	if at < 0 && (len(teams) == 1 || len(offers) == 1) {
		at = 0
	}
	switch {
	case at < 0:
	case at < len(teams):
		team := j.teams[teams[at]]
		j.class, j.version = teams[at], team["team.version"]
		for _, listed := range tanks.RobotList(team["team.members"]) {
			class, version, _ := strings.Cut(listed, " ")
			j.members = append(j.members, member{class, version})
		}
	default:
		j.class, j.version = offers[at], j.robots[offers[at]]
	}
}

// scan notes what a jar holds. All that it unpacks comes out of one budget.
func (j *Jar) scan(data []byte, budget *io.LimitedReader, outermost bool) {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return
	}
	for _, file := range archive.File {
		if class, extension := splitEntry(file); extension == ".class" {
			j.classes[class] = true
		}
	}
	for _, file := range archive.File {
		switch class, extension := splitEntry(file); {
		case extension == ".properties":
			if keys := keysOf(file, budget); keys["robot.classname"] != "" {
				// Robocode goes by the file's name, so the key may be in quotes or out of date.
				if !j.classes[class] {
					class = keys["robot.classname"]
				}
				j.robots[class] = keys["robot.version"]
			}
		case extension == ".team" && outermost:
			j.teams[class] = keysOf(file, budget)
		case extension == ".jar" && outermost:
			j.scan(inflate(file, budget), budget, false)
		}
	}
}

// splitEntry gives the class that a file is named after, and its extension in lower case. A hidden file has neither.
func splitEntry(file *zip.File) (class, extension string) {
	name := strings.ReplaceAll(file.Name, `\`, "/")
	if strings.HasPrefix(path.Base(name), ".") {
		return "", ""
	}
	return strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "/", "."), strings.ToLower(path.Ext(name))
}

func inflate(file *zip.File, budget *io.LimitedReader) []byte {
	content, err := file.Open()
	if err != nil {
		return nil
	}
	defer content.Close()
	budget.R = content
	data, _ := io.ReadAll(budget)
	return data
}

// keysOf gives none for a file that cannot be read, or that is too long to be a description.
func keysOf(file *zip.File, budget *io.LimitedReader) map[string]string {
	if file.UncompressedSize64 > maxDescription {
		return nil
	}
	keys, _ := tanks.ReadProperties(string(source.Decode(inflate(file, budget))))
	return keys
}
