package tanks_test

import (
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

// ring builds and plays robots in real sandboxes.
type ring struct{ pool *sandbox.Pool }

func newRing(t *testing.T) ring { return ring{testenv.Sandbox(t)} }

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// zipOf takes names and contents in turn.
func zipOf(t *testing.T, files ...string) string {
	var list []source.File
	for i := 0; i < len(files); i += 2 {
		list = append(list, source.File{Name: files[i], Data: []byte(files[i+1])})
	}
	return string(must(source.Zip(list))(t))
}

func (r ring) tryBuild(t *testing.T, filename, content string) (*program.Program, error) {
	src, err := source.Parse(filename, []byte(content), images.Builtin())
	if err != nil {
		return nil, err
	}
	return r.pool.Build(t.Context(), "tanks", src)
}

func (r ring) build(t *testing.T, filename, content string) *program.Program {
	t.Helper()
	return must(r.tryBuild(t, filename, content))(t)
}

// settingsOf reads "rounds=3 width=400".
func settingsOf(text string) map[string]string {
	settings := map[string]string{}
	for _, pair := range strings.Fields(text) {
		key, value, _ := strings.Cut(pair, "=")
		settings[key] = value
	}
	return settings
}

func spec(t *testing.T, seed int64, chosen string, robots ...*program.Program) match.Spec {
	t.Helper()
	settings, limits, err := engine.Configure(tanks.Game{}, settingsOf(chosen))
	if err != nil {
		t.Fatal(err)
	}
	s := match.Spec{Game: tanks.Game{}, Seed: seed, Settings: settings, Limits: limits}
	for _, robot := range robots {
		s.Seats = append(s.Seats, match.Seat{Name: "robot", Programs: []*program.Program{robot}})
	}
	return s
}

// played is a record, with each tank's whole log.
type played struct {
	*match.Record
	logs map[int][]byte
}

// play fails the test if a robot faults.
func (r ring) play(t *testing.T, seed int64, settings string, robots ...*program.Program) played {
	t.Helper()
	s, record := spec(t, seed, settings, robots...), played{logs: map[int][]byte{}}
	s.Trace = func(e match.Entry) {
		if e.Kind == match.Logged {
			record.logs[e.Player] = append(record.logs[e.Player], e.Text...)
		}
	}
	record.Record = must(match.Play(t.Context(), r.pool, s))(t)
	for seat, outcome := range record.Result.Seats {
		if outcome.Fault != nil {
			t.Fatalf("seat %d: %s", seat, outcome.Fault.Message)
		}
	}
	return record
}

// dump gives the rows of one kind, "tank" or "bullet", by column.
func dump(t *testing.T, record played, kind string) (rows []map[string]any) {
	t.Helper()
	var columns []any
	err := tanks.Game{}.Rows(nil, must(replay.Read(strings.NewReader(string(record.Replay))))(t).Frames, func(values ...any) error {
		if columns == nil {
			columns = values
		} else if values[2] == kind {
			row := map[string]any{}
			for i, column := range columns {
				row[column.(string)] = values[i]
			}
			rows = append(rows, row)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return rows
}
