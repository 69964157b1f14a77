// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Closest is the known name nearest to the given one, or "" if none is near.
func Closest(name string, known []string) string {
	typed := []rune(strings.ToLower(name))
	best, least := "", max(2, len(typed)/3)+1
	for _, candidate := range known {
		meant := []rune(strings.ToLower(candidate))
		if len(typed) > len(meant)+least {
			continue
		}
		d := distance(typed, meant)
		if len(typed) >= 3 && strings.HasPrefix(string(meant), string(typed)) {
			d = min(d, 2)
		}
		if d < least && d < len(meant) {
			best, least = candidate, d
		}
	}
	return best
}

// Unknown is the error for a name that is not among the known ones of its kind.
func Unknown(kind, name string, known []string) error {
	if meant := Closest(name, known); meant != "" {
		return fmt.Errorf("unknown %s %.80q: did you mean %q?", kind, name, meant)
	}
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %.80q: there is none to choose from", kind, name)
	}
	return fmt.Errorf("unknown %s %.80q: choose from %s", kind, name, strings.Join(known, ", "))
}

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
