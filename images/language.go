// Package images holds the languages that robots are written in, one folder (a kit) each.
package images

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Language is a kit: a Dockerfile, a language.toml, build scripts, SDKs and starters.
type Language struct {
	// Name is the folder's name.
	Name  string `toml:"-"`
	Title string `toml:"title"`
	// Toolchain names the compiler or interpreter in the image, with its version.
	Toolchain string `toml:"toolchain"`
	// Extends names the kit whose image, files and settings this one starts from.
	Extends string `toml:"extends"`

	// Extensions mark this language's source files. Pasted text gets the first.
	Extensions []string `toml:"extensions"`
	// Headers are extensions of source files that do not tell the language.
	Headers []string `toml:"headers"`
	// Packages are extensions of zip files of compiled code, which are kept whole.
	Packages []string `toml:"packages"`
	// Compiled is the extension of the compiled code in such a package.
	Compiled string `toml:"compiled"`
	// Pointers are extensions of files that name a robot among the files beside them.
	Pointers []string `toml:"pointers"`
	// Executable means that the robot is a static Linux executable.
	Executable bool `toml:"executable"`
	// Markers are files that settle the language of a project with several.
	Markers []string `toml:"markers"`
	// Hints are regular expressions. Unnamed text is in the language with the most that match.
	Hints []string `toml:"hints"`
	// FileName is a regular expression whose first captured text is what a source file must be called.
	FileName string `toml:"file_name"`
	// DeclaresEncoding is a regular expression that matches a file whose bytes the toolchain decodes itself.
	DeclaresEncoding string `toml:"declares_encoding"`
	// Vendored names folders of other people's code, which is kept byte for byte.
	Vendored []string `toml:"vendored"`
	// Leftovers are .gitignore patterns for what tools leave in a project.
	Leftovers []string `toml:"leftovers"`

	// ForkServer, if set, is a command that stays in a warm sandbox and forks each match's process.
	ForkServer []string `toml:"fork_server"`
	// HelperThreads is part of the name of threads that no reply waits for, such as a compiler's. They may use any core.
	HelperThreads string `toml:"helper_threads"`
	// RuntimeMB is the memory that the runtime needs on top of the robot's own limit.
	RuntimeMB int `toml:"runtime_mb"`
	// OutOfMemory lists what the runtime prints when it dies for want of memory.
	OutOfMemory []string `toml:"out_of_memory"`

	// Files is the folder, laid over that of the kit that it extends.
	Files fs.FS `toml:"-"`
	// Dockerfiles install the toolchain. Each is built on the one before.
	Dockerfiles []string `toml:"-"`
	// Hash changes when anything that goes into the image does.
	Hash string `toml:"-"`
}

// File is a file of a robot's project. Its name is a path with forward slashes.
type File struct {
	Name string
	Data []byte
}

// IsSource reports whether a file's extension is one of the language's, headers included.
func (l *Language) IsSource(name string) bool {
	extension := path.Ext(name)
	return slices.Contains(l.Extensions, extension) || slices.Contains(l.Headers, extension)
}

// Starter is a whole robot for the game in one file.
func (l *Language) Starter(game string) (File, bool) {
	for _, file := range l.folder("starter/" + SDK(game)) {
		if slices.Contains(l.Extensions, path.Ext(file.Name)) {
			return file, true
		}
	}
	return File{}, false
}

// Project is the starter, then the game's SDK and the project files, placed where
// an IDE finds them. It is empty if the language has no starter for the game.
func (l *Language) Project(game string) []File {
	starter, ok := l.Starter(game)
	if !ok {
		return nil
	}
	sdk := slices.DeleteFunc(l.folder("sdk/"+SDK(game)), func(file File) bool { return !l.IsSource(file.Name) })
	return slices.Concat([]File{starter}, sdk, l.folder("project"))
}

// folder lists the files under dir, if it is there. A name loses ".in", which
// hides a go.mod or a Go program from the module that embeds it.
func (l *Language) folder(dir string) []File {
	var files []File
	_ = fs.WalkDir(l.Files, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(l.Files, name)
		files = append(files, File{Name: strings.TrimSuffix(name[len(dir)+1:], ".in"), Data: data})
		return err
	})
	return files
}
