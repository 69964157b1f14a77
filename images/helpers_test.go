package images_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

const game = "fruitwar"

// runner is a pool of sandboxes, or the host.
type runner interface {
	match.Launcher
	Build(ctx context.Context, game string, src *source.Source) (*program.Program, error)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// testdata reads the one file or folder that matches.
func testdata(pattern string) *source.Source {
	return must(source.Read(must(filepath.Glob(filepath.Join("testdata", pattern)))[0], images.Builtin()))
}

func upload(files ...images.File) *source.Source {
	return must(source.Parse("upload.zip", must(source.Zip(files)), images.Builtin()))
}

func text(name, content string) images.File { return images.File{Name: name, Data: []byte(content)} }

func writeFiles(t *testing.T, files ...images.File) string {
	t.Helper()
	dir := t.TempDir()
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func build(t *testing.T, r runner, src *source.Source) *program.Program {
	t.Helper()
	built, err := r.Build(t.Context(), game, src)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// built lists what a build left.
func built(p *program.Program) []images.File {
	return must((&source.Source{Archive: p.Archive}).Files())
}

func duel(rounds int, first, second *program.Program) match.Spec {
	return match.Spec{
		Game: fruitwar.Game{}, Seed: 1, Settings: map[string]string{"rounds": strconv.Itoa(rounds)}, Limits: fruitwar.Game{}.Info().Limits,
		Seats: []match.Seat{{Name: "first", Programs: []*program.Program{first}}, {Name: "second", Programs: []*program.Program{second}}},
	}
}

func play(t *testing.T, r runner, spec match.Spec) *match.Record {
	t.Helper()
	record, err := match.Play(t.Context(), r, spec)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// playSound plays a match in which nobody may fault.
func playSound(t *testing.T, r runner, spec match.Spec) *match.Record {
	t.Helper()
	record := play(t, r, spec)
	for i, seat := range record.Result.Seats {
		if seat.Fault != nil {
			t.Fatalf("seat %d: %+v\n%s", i, seat.Fault, logOf(record, i))
		}
	}
	return record
}

func logOf(record *match.Record, seat int) string { return string(record.Seats[seat].Transcript.Log()) }

func scores(result engine.Result) [2]int {
	return [2]int{int(result.Seats[0].Score), int(result.Seats[1].Score)}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in:\n%.3000s", part, got)
		}
	}
}

func wantBuildError(t *testing.T, r runner, src *source.Source) string {
	t.Helper()
	_, err := r.Build(t.Context(), game, src)
	failure, ok := errors.AsType[*program.BuildError](err)
	if !ok {
		t.Fatalf("got %v, want a build error", err)
	}
	return failure.Log
}
