package referee

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/engine/custom"
)

func FuzzManifest(f *testing.F) {
	f.Add([]byte("name = \"nim\"\nseats = 2\n[settings]\nsize = { default = 9, min = 1 }\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		_, err := readManifest(fstest.MapFS{custom.ManifestFile: {Data: text}})
		if err != nil && !strings.Contains(err.Error(), custom.ManifestFile) {
			t.Fatalf("the refusal does not name the file: %v", err)
		}
	})
}
