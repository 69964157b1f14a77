package referee

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const maxManifest = 64 << 10

var manifestKeys = strings.Fields(`name title summary seats min_seats max_seats protocol rating metric secret limits referee settings
	start_ms turn_ms total_ms memory_mb default help min max choices file`)

func readManifest(files fs.FS) (m custom.Manifest, err error) {
	text, err := fs.ReadFile(files, custom.ManifestFile)
	if err != nil {
		return m, refuse("there is no %s at the top of the game's folder; `ringside new --referee` writes one", custom.ManifestFile)
	}
	if len(text) > maxManifest {
		return m, refuse("%s is larger than %d KB", custom.ManifestFile, maxManifest>>10)
	}
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")) // as copied from a web page
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&m)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := unknown.Errors[0].Key()
		if last := key[len(key)-1]; suggest.Closest(last, manifestKeys) != last {
			return m, refuse("%s, line %d: %v", custom.ManifestFile, line, suggest.Unknown("key", last, manifestKeys))
		}
		return m, refuse("%s, line %d: %s is in the wrong table", custom.ManifestFile, line, strings.Join(key, "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if strings.HasPrefix(cause, "cannot ") { // the rest names our own types
			cause = "the value has the wrong type: only text goes in quotes, and a setting looks like size = { default = 9 }"
		}
		return m, refuse("%s, line %d: %s", custom.ManifestFile, line, cause)
	}
	if err == nil && len(custom.Maps(files)) > 0 {
		if m.Settings == nil {
			m.Settings = map[string]custom.Setting{}
		}
		m.Settings[custom.MapSetting] = custom.Setting{File: true, Help: "The map. Without one, each match draws one of the game's own."}
	}
	if err == nil {
		err = m.Complete()
	}
	if err != nil {
		return m, refuse("%s: %v", custom.ManifestFile, err)
	}
	return m, nil
}
