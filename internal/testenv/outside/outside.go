// Package outside gives tests the files that are no part of the project.
package outside

import (
	"os"
	"path/filepath"
	"testing"
)

// Data reads a file from the folder in RINGSIDE_TEST_DATA. Without one, the test is skipped.
func Data(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("RINGSIDE_TEST_DATA")
	if dir == "" {
		t.Skip("needs RINGSIDE_TEST_DATA")
	}
	content, err := os.ReadFile(filepath.Join(dir, "data", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
