// Package source turns what users bring (a file, a folder, an archive) into one
// clean form, so that the same robot gives the same bytes however it was saved.
package source

// Source is a robot's code, ready to build.
type Source struct {
	// Name is what the robot is called unless its owner says otherwise.
	Name     string
	Language string
	// Main is the file or class to start from; if empty, the build finds it.
	Main     string
	Protocol string
	// Archive is a canonical, uncompressed tar of regular files.
	Archive []byte
}
