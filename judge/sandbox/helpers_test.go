package sandbox_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/judge/archive"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

// Only tests of the clock use tight times, so that a slow processor fails no other.
var (
	ample = engine.Limits{StartMS: 60_000, TurnMS: 60_000, TotalMS: 60_000, MemoryMB: 64}
	tight = engine.Limits{StartMS: 10_000, TurnMS: 500, TotalMS: 1200, MemoryMB: 64}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sourceOf is a file of testdata, with any extra files beside it.
func sourceOf(t *testing.T, path string, extra map[string]string) *source.Source {
	t.Helper()
	main := filepath.Base(path)
	src := &source.Source{Language: "c", Main: main, Protocol: "json"}
	files := fstest.MapFS{main: {Data: must(os.ReadFile(filepath.Join("testdata", path)))}}
	if strings.HasSuffix(main, ".py") {
		src.Language = "python"
		files["plain.py"] = &fstest.MapFile{Data: must(os.ReadFile("testdata/robots/plain.py"))}
	}
	for name, text := range extra {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	var packed bytes.Buffer
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	if err := archive.Pack(&packed, dir); err != nil {
		t.Fatal(err)
	}
	src.Archive = packed.Bytes()
	return src
}

func build(t *testing.T, pool *sandbox.Pool, robot string, extra map[string]string) *program.Program {
	t.Helper()
	prog, err := pool.Build(t.Context(), "fruitwar", sourceOf(t, "robots/"+robot, extra))
	if err != nil {
		t.Fatal(err)
	}
	return prog
}

// buildScript builds a client of the 2002 contest, whose build runs its author's own script.
func buildScript(t *testing.T, pool *sandbox.Pool, buildme string) (*program.Program, error) {
	t.Helper()
	return pool.Build(t.Context(), "delivery", must(source.FromFiles("client", []source.File{
		{Name: "ringside.toml", Data: []byte("language = 'c'\nprotocol = 'icfp'")},
		{Name: "buildme", Data: []byte("#!/bin/sh\n" + buildme)},
		{Name: "runme", Data: []byte("#!/bin/sh\n")},
		{Name: "main.c", Data: must(os.ReadFile("testdata/robots/hides_in_vfork.c"))},
	}, images.Builtin())))
}

func duel(limits engine.Limits, first, second *program.Program) match.Spec {
	return match.Spec{Game: fruitwar.Game{}, Settings: map[string]string{"rounds": "1000"}, Limits: limits, Seats: []match.Seat{
		{Name: "first", Programs: []*program.Program{first}}, {Name: "second", Programs: []*program.Program{second}},
	}}
}

func play(t *testing.T, pool *sandbox.Pool, spec match.Spec) *match.Record {
	t.Helper()
	record, err := match.Play(t.Context(), pool, spec)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func kindOf(fault *engine.Fault) engine.FaultKind {
	if fault == nil {
		return ""
	}
	return fault.Kind
}

func containersOf(owner string) []string {
	return strings.Fields(string(must(exec.Command("docker", "ps", "-aq", "--filter", "label="+sandbox.OwnerLabel+"="+owner).Output())))
}
