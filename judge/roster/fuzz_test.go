package roster

import (
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	f.Add([]byte("Class 7\r\nid;name;team\r\n=\"007\";\"Doe; J\";red\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		people, _ := Parse(data)
		seen := map[string]bool{"": true}
		for _, p := range people {
			id := strings.ToLower(p.ID)
			if seen[id] {
				t.Fatalf("the id %q is empty or repeated", p.ID)
			}
			seen[id] = true
		}
	})
}
