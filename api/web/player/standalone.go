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
	view, err := viewOf(game, replayFile)
	if err != nil {
		return err
	}
	return writePage(w, game, view, map[string]any{}, nil, "")
}

func viewOf(game engine.Game, replayFile []byte) (View, error) {
	played, err := replay.Read(bytes.NewReader(replayFile))
	if err != nil {
		return View{}, err
	}
	var text strings.Builder
	if err := game.Text(&text, played.Frames); err != nil {
		return View{}, err
	}
	view := View{Match: newMatch(played), Text: text.String()}
	for seat, packed := range played.Transcripts {
		if len(packed) == 0 || seat >= len(played.Header.Seats) {
			continue
		}
		var transcript match.Transcript
		if err := transcript.UnmarshalBinary(packed); err != nil {
			return View{}, fmt.Errorf("read the log of seat %d: %w", seat, err)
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
	return view, nil
}

// writePage adds what every page of its own needs to data. More is script to run last, and policy widens the page's.
func writePage(w io.Writer, game engine.Game, view View, data map[string]any, more []byte, policy string) error {
	viewer, err := Viewer(game, "")
	if err != nil {
		return err
	}
	style, styleHash := inline("style", Style())
	script, scriptHash := inline("script", slices.Concat(Script(), viewer, more))
	maps.Copy(data, map[string]any{"Policy": policyFor(game, scriptHash, styleHash) + policy, "Style": style, "Script": script})
	return writeStandalone(w, game, view, data)
}

// policyFor allows a page of its own no more than its script, its style and a custom game's frame.
func policyFor(game engine.Game, scripts, styles string) string {
	if game.Info().Custom {
		scripts, styles = withFrame(scripts, styles)
	}
	return fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s", styles, scripts)
}

func writeStandalone(w io.Writer, game engine.Game, view View, data map[string]any) error {
	data["Title"], data["View"] = game.Info().Title+": "+strings.Join(view.Match.Header.Seats, " v "), view
	return templates().ExecuteTemplate(w, "standalone", data)
}

// inline wraps our own code in its element, and gives the hash by which the page's policy allows it.
func inline(tag string, code []byte) (element template.HTML, hash string) {
	code = bytes.ReplaceAll(code, []byte("\r\n"), []byte("\n")) // as the browser does before it hashes
	sum := sha256.Sum256(code)
	element = template.HTML(fmt.Sprintf("<%s>%s</%[1]s>", tag, code)) //nolint:gosec // embedded in the binary
	return element, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
