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

	"github.com/magiconair/properties"

	"github.com/ringside-judge/ringside/judge/source"
)

const (
	// maxName is the longest name that a server takes for a robot.
	maxName = 64
	// maxInflated bounds what is unpacked of one jar to describe it.
	maxInflated = 2 * source.MaxUpload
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
	j := &Jar{path: location, classes: map[string]bool{}, robots: map[string]string{}}
	data, _ := j.read() // Pack reports it
	j.scan(data, &io.LimitedReader{N: maxInflated}, true)
	if j.class != "" {
		return j
	}
	for _, class := range slices.Sorted(maps.Keys(j.robots)) {
		if len(j.robots) == 1 || strings.HasPrefix(j.File(), class+"_") || j.File() == class+".jar" {
			j.class, j.version = class, j.robots[class]
		}
	}
	return j
}

// scan notes what a jar holds. All that it unpacks comes out of one budget.
func (j *Jar) scan(data []byte, budget *io.LimitedReader, outermost bool) {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return
	}
	for _, file := range archive.File {
		name := strings.ReplaceAll(file.Name, `\`, "/")
		extension := path.Ext(name)
		class := strings.ReplaceAll(strings.TrimSuffix(name, extension), "/", ".")
		switch {
		case strings.HasPrefix(path.Base(name), "."):
		case extension == ".class":
			j.classes[class] = true
		case extension == ".properties":
			if keys := keysOf(inflate(file, budget)); keys["robot.classname"] != "" {
				j.robots[keys["robot.classname"]] = keys["robot.version"]
			}
		case extension == ".team" && outermost:
			keys := keysOf(inflate(file, budget))
			j.class, j.version, j.members = class, keys["team.version"], membersOf(keys["team.members"])
		case extension == ".jar" && outermost:
			j.scan(inflate(file, budget), budget, false)
		}
	}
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

func keysOf(text []byte) map[string]string {
	loader := properties.Loader{Encoding: properties.ISO_8859_1, DisableExpansion: true}
	file, err := loader.LoadBytes(bytes.TrimPrefix(text, []byte("\ufeff")))
	if err != nil {
		return nil
	}
	keys := file.Map()
	for key, value := range keys {
		keys[key] = strings.TrimSpace(value)
	}
	return keys
}

func membersOf(list string) (members []member) {
	for listed := range strings.SplitSeq(strings.ReplaceAll(list, "*", ""), ",") {
		if class, version, _ := strings.Cut(strings.TrimSpace(listed), " "); class != "" {
			members = append(members, member{class, strings.TrimSpace(version)})
		}
	}
	return members
}
