//go:build !linux

package worker

import "math"

// freeBytes is never asked here, since workers need Linux.
func freeBytes(string) float64 { return math.Inf(1) }
