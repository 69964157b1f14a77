// Package collection reads a folder of packaged Robocode robots and teams, for uploading one by one.
package collection

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/judge/source"
)

// Collection is the jars of one folder, in the order of their names.
type Collection []*Jar

// Open reads a folder's jars. It gives none for a path that is one robot: a file, or a project with its libraries.
func Open(folder string) Collection {
	files, _ := os.ReadDir(folder) // whoever reads it as one robot says what is wrong with it
	var jars Collection
	for _, file := range files {
		switch name := strings.ToLower(file.Name()); {
		case name == "ringside.toml":
			return nil
		case strings.HasSuffix(name, ".jar") && !strings.HasPrefix(name, ".") && !file.IsDir():
			jars = append(jars, readJar(filepath.Join(folder, file.Name())))
		}
	}
	packaged := slices.DeleteFunc(slices.Clone(jars), func(j *Jar) bool { return j.class == "" })
	if len(jars) < 2 || len(packaged) < 2 && holdsSource(folder) {
		return nil
	}
	return jars
}

func holdsSource(folder string) (found bool) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
		found = found || strings.HasSuffix(name, ".java")
		return nil
	})
	return found
}

// Pack makes a jar's upload: the jar itself, or a zip of a team's with those that hold its members.
func (c Collection) Pack(j *Jar) (source.File, error) {
	jars := []*Jar{j}
	for _, m := range j.members {
		if j.holds(m.class) {
			continue
		}
		home := c.find(m)
		if home == nil {
			return source.File{}, &source.Error{Cause: fmt.Sprintf("the team's member %s is in none of the folder's jars", m)}
		}
		if !slices.Contains(jars, home) {
			jars = append(jars, home)
		}
	}
	var files []source.File
	for _, jar := range jars {
		data, err := jar.read()
		if err != nil {
			return source.File{}, err
		}
		files = append(files, source.File{Name: jar.File(), Data: data})
	}
	if len(files) == 1 {
		return files[0], nil
	}
	// A member's jar may be another team's.
	data, err := source.Zip(append(files, source.File{Name: "ringside.toml", Data: fmt.Appendf(nil, "main = %q\n", j.class+".team")}))
	return source.File{Name: "team.zip", Data: data}, err
}

// find is the jar with a member in the version asked for, or in any if none is: its own jar before a team's.
func (c Collection) find(m member) (home *Jar) {
	for _, j := range c {
		version, described := j.robots[m.class]
		if j.holds(m.class) && (m.version == "" || !described || version == m.version) && (home == nil || j.class == m.class) {
			home = j
		}
	}
	return home
}
