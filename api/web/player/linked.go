package player

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"html/template"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"

	"github.com/ringside-judge/ringside/engine"
)

// Shared gives the files that the pages of WriteLinked need beside them, by name.
func Shared(game engine.Game) (map[string][]byte, error) {
	viewer, err := Viewer(game, "")
	return map[string][]byte{"player.css": Style(), "player.js": slices.Concat(Script(), join("packed.js"), viewer)}, err
}

// WriteLinked is WriteHTML for one of thousands of pages in a folder. They share the files of Shared, and hold their match compressed.
func WriteLinked(w io.Writer, game engine.Game, replayFile []byte) error {
	view, err := viewOf(game, replayFile)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if err := cmp.Or(templates().ExecuteTemplate(packer, "player", view), packer.Close()); err != nil {
		return err
	}
	const beside = "'self' file:"
	return writeStandalone(w, game, view, map[string]any{
		"Policy": policyFor(game, beside, beside),
		"Style":  template.HTML(`<link rel="stylesheet" href="player.css">`),
		"Script": template.HTML(`<script src="player.js"></script>`),
		"Packed": template.HTML(base64.StdEncoding.EncodeToString(packed.Bytes())), //nolint:gosec // base64 holds no markup
	})
}
