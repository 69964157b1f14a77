//go:build !linux

package cores

// Any is every core that the process may use.
const Any = -1

// Allowed lists no cores, since none can be chosen here.
func Allowed() []int { return nil }

// Current is not known here.
func Current() int { return Any }

// Tie does nothing here.
func Tie(_, _ int) {}
