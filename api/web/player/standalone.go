package player

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/match"
)

// WriteHTML writes one page that plays a replay file with no server. The logs of a local match are in it too.
func WriteHTML(w io.Writer, game engine.Game, replayFile []byte) error {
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
		view.Logs = append(view.Logs, log)
	}
	viewer, err := Viewer(game)
	if err != nil {
		return err
	}
	style, styleHash := inline("style", Style())
	script, scriptHash := inline("script", append(Script(), viewer...))
	return templates().ExecuteTemplate(w, "standalone", map[string]any{
		"Title":  game.Info().Title + ": " + strings.Join(played.Header.Seats, " v "),
		"Policy": fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s", styleHash, scriptHash),
		"Style":  style,
		"Script": script,
		"View":   view,
	})
}

// inline wraps our own code in its element, and gives the hash by which the page's policy allows it.
func inline(tag string, code []byte) (element template.HTML, hash string) {
	code = bytes.ReplaceAll(code, []byte("\r\n"), []byte("\n")) // as the browser does before it hashes
	sum := sha256.Sum256(code)
	element = template.HTML(fmt.Sprintf("<%s>%s</%[1]s>", tag, code)) //nolint:gosec // embedded in the binary
	return element, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
