package player

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/match"
)

// WriteHTML writes one page that plays a replay file with no server. The logs of a local match are in it too.
func WriteHTML(w io.Writer, game engine.Game, replayFile []byte) error {
	return writeReplay(w, game, replayFile, map[string]any{})
}

// linked marks the data of a page that loads the player from the files beside it.
const linked = "Linked"

// WriteLinked is WriteHTML for one of many pages in a folder, which share the files of Shared.
func WriteLinked(w io.Writer, game engine.Game, replayFile []byte) error {
	return writeReplay(w, game, replayFile, map[string]any{linked: true})
}

// Shared gives the files that the pages of WriteLinked need beside them, by name.
func Shared(game engine.Game) (map[string][]byte, error) {
	viewer, err := Viewer(game, "")
	return map[string][]byte{"player.css": Style(), "player.js": slices.Concat(Script(), viewer)}, err
}

func writeReplay(w io.Writer, game engine.Game, replayFile []byte, data map[string]any) error {
	played, err := replay.Read(bytes.NewReader(replayFile))
	if err != nil {
		return err
	}
	var text strings.Builder
	if err := game.Text(&text, played.Frames); err != nil {
		return err
	}
	view := View{Match: newMatch(played), Text: text.String()}
	for seat, packed := range played.Transcripts {
		if len(packed) == 0 || seat >= len(played.Header.Seats) {
			continue
		}
		var transcript match.Transcript
		if err := transcript.UnmarshalBinary(packed); err != nil {
			return fmt.Errorf("read the log of seat %d: %w", seat, err)
		}
		log := Log{Seat: seat, Robot: played.Header.Seats[seat]}
		for _, entry := range transcript.LogEntries() {
			log.Entries = append(log.Entries, wire.LogEntry{Turn: entry.Turn, Text: string(entry.Text)})
		}
		for _, entry := range transcript.Drawings() {
			log.Drawings = append(log.Drawings, wire.Drawing{Turn: entry.Turn, Player: entry.Player, Shapes: entry.Text})
		}
		view.Logs = append(view.Logs, log)
	}
	return writePage(w, game, view, data, nil, "")
}

// writePage adds what every page of its own needs to data. More is script to run last, and policy widens the page's.
func writePage(w io.Writer, game engine.Game, view View, data map[string]any, more []byte, policy string) error {
	viewer, err := Viewer(game, "")
	if err != nil {
		return err
	}
	style, styleHash := inline("style", Style())
	script, scriptHash := inline("script", slices.Concat(Script(), viewer, more))
	if data[linked] != nil {
		const beside = "'self' file:"
		style, styleHash = `<link rel="stylesheet" href="player.css">`, beside
		script, scriptHash = `<script src="player.js"></script>`, beside
	}
	if game.Info().Custom {
		scriptHash, styleHash = withFrame(scriptHash, styleHash)
	}
	maps.Copy(data, map[string]any{
		"Title":  game.Info().Title + ": " + strings.Join(view.Match.Header.Seats, " v "),
		"Policy": fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s%s", styleHash, scriptHash, policy),
		"Style":  style,
		"Script": script,
		"View":   view,
	})
	return templates().ExecuteTemplate(w, "standalone", data)
}

// inline wraps our own code in its element, and gives the hash by which the page's policy allows it.
func inline(tag string, code []byte) (element template.HTML, hash string) {
	code = bytes.ReplaceAll(code, []byte("\r\n"), []byte("\n")) // as the browser does before it hashes
	sum := sha256.Sum256(code)
	element = template.HTML(fmt.Sprintf("<%s>%s</%[1]s>", tag, code)) //nolint:gosec // embedded in the binary
	return element, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
