package roster

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzParse(f *testing.F) {
	f.Add([]byte("Class 7\r\nid;name;team\r\n=\"007\";\"Doe; J\";red\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		roster, _ := Parse(data)
		seen := map[string]bool{"": true}
		for _, p := range roster.People {
			id := strings.ToLower(p.ID)
			if text := p.ID + p.Name + p.Email + p.Team; !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
				t.Fatalf("%q is not plain text", p)
			}
			if seen[id] {
				t.Fatalf("the id %q is empty or repeated", p.ID)
			}
			seen[id] = true
		}
	})
}
