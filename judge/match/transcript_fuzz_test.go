package match

import (
	"reflect"
	"testing"
)

// FuzzEntries starts below the compression, which random bytes would never pass.
func FuzzEntries(f *testing.F) {
	f.Add(appendEntry(nil, Entry{Kind: Asked, Turn: 300, Text: []byte("{}")}))
	f.Fuzz(func(t *testing.T, plain []byte) {
		entries, _ := parseEntries(nil, plain)
		var written []byte
		for _, e := range entries {
			written = appendEntry(written, e)
		}
		if again, err := parseEntries(nil, written); err != nil || !reflect.DeepEqual(again, entries) {
			t.Fatalf("%v came back as %v, %v", entries, again, err)
		}
	})
}
