package testenv

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// FruitWarSamples returns the Java source of MyFirstRobot, Focus and FocusKiller, by name,
// as the original game's guide prints them. It skips the test without RINGSIDE_TEST_DATA.
func FruitWarSamples(t testing.TB) map[string][]byte {
	t.Helper()
	dir := os.Getenv("RINGSIDE_TEST_DATA")
	if dir == "" {
		t.Skip("needs RINGSIDE_TEST_DATA")
	}
	guide, err := os.ReadFile(filepath.Join(dir, "seeds", "fruit-war.txt"))
	if err != nil {
		t.Fatal(err)
	}
	samples := map[string][]byte{}
	listing := regexp.MustCompile(`(?s)(import [\w.]+;.*?public class (\w+) implements.*?\n)(?:Sample \d|How to upload)`)
	for _, found := range listing.FindAllSubmatch(guide, -1) {
		samples[string(found[2])] = found[1]
	}
	if len(samples) != 3 {
		t.Fatalf("found %d robots in the guide, want 3", len(samples))
	}
	return samples
}
