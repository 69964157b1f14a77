//go:build !linux

package sandbox

import "os"

// Open refuses to work here, so these only let the package compile.

func rights([]*os.File) []byte { return nil }

func hostMemory() int64 { return 0 }
