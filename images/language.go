// Package images holds the languages that robots are written in, one folder each.
package images

import "io/fs"

// Language is a folder with a Dockerfile, a language.toml, build scripts, SDKs and starters.
type Language struct {
	// Name is the folder's name.
	Name       string   `toml:"-"`
	Title      string   `toml:"title"`
	Extensions []string `toml:"extensions"`
	// ForkServer, if set, is a command that stays in a warm sandbox and forks each match's process.
	ForkServer []string `toml:"fork_server"`
	// RuntimeMB is the memory that the runtime needs on top of the robot's own limit.
	RuntimeMB int `toml:"runtime_mb"`
	// OutOfMemory lists what the runtime prints when it dies for want of memory.
	OutOfMemory []string `toml:"out_of_memory"`
	// Files is the folder.
	Files fs.FS `toml:"-"`
	// Hash changes when anything that goes into the image does.
	Hash string `toml:"-"`
}
