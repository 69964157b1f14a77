package icfp_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/judge/source"
)

var lane = map[string]string{"map": "@.~", "packages": "[((1,1),[Mk{uid=7,dest=(2,1),weight=9}])]"}

// upload builds a folder of testdata, with some files added or replaced, and plays it alone.
func upload(t *testing.T, pool *sandbox.Pool, folder string, files map[string]string) *match.Record {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "client")
	must(t, os.CopyFS(dir, os.DirFS("testdata/"+folder)))
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	src, err := source.Read(dir, images.Builtin())
	must(t, err)
	built, err := pool.Build(t.Context(), "delivery", src)
	must(t, err)
	spec := specOf(lane)
	spec.Seats = []match.Seat{{Name: folder, Programs: []*program.Program{built}}}
	record, err := match.Play(t.Context(), pool, spec)
	must(t, err)
	return record
}

func TestClientsOf2002PlayUnchangedInASandbox(t *testing.T) {
	pool := testenv.Sandbox(t)
	for name, files := range map[string]map[string]string{
		"make":                      nil,
		"make/runme with CRLF":      {"runme": "#!/bin/sh\r\n./client $1 $2\r\n"},
		"make/static by buildme":    {"buildme": "make LDFLAGS=-static && mv client bot", "runme": `./bot "$@"`},
		"make/whose Makefile fails": {"Makefile": "all:\n\tno-such-tool\n", "orders.h": `#define ORDERS "1 Pick 7\n1 Move E\n1 Drop 7\n"`},
		"java-runme":                nil,
		"python":                    nil,
		"python/runme":              {"runme": "#!/bin/sh\npython client.py $*\n", "tool.py": ""},
		"script":                    nil,
	} {
		t.Run(name, func(t *testing.T) {
			folder, _, _ := strings.Cut(name, "/")
			record := upload(t, pool, folder, files)
			if seat := record.Result.Seats[0]; seat.Score != 9 || seat.Fault != nil {
				t.Errorf("score %v, fault %v, log %s", seat.Score, seat.Fault, record.Seats[0].Transcript.Log())
			}
		})
	}
}

func TestWhatTheContestPunishedInTheGameIsNoFault(t *testing.T) {
	pool := testenv.Sandbox(t)
	says := func(text, then string) string {
		return fmt.Sprintf(`bash -c 'exec 3<>"/dev/tcp/$0/$1"; printf "%s" >&3; %s' "$1" "$2"`, text, then)
	}
	for _, c := range []struct{ runme, fault, ending string }{
		{says(`Player\n1 Jump\n`, "cat <&3"), "", "Reason: Malformed command"},
		{says(`Player\n1 Drop\n`, "for i in 1 2 3 4 5 6; do read -r _ <&3; done"), "", "Reason: Disconnected"},
		{says(`Player\n1 Drop\n`, "for i in 1 2 3 4 5 6; do read -r _ <&3; done; exit 3"), "hung up, and ended with exit status 3", "Reason: Disconnected"},
		{says(`Hello\n`, "cat <&3"), `first line is "Hello"`, "Reason: Disconnected"},
		{"true", "did not connect", "Reason: Disconnected"},
	} {
		record := upload(t, pool, "script", map[string]string{"runme": c.runme})
		fault := record.Result.Seats[0].Fault
		if (fault == nil) != (c.fault == "") || fault != nil && !strings.Contains(fault.Message, c.fault) || !strings.Contains(dump(t, record.Replay), c.ending) {
			t.Errorf("%s: fault %v\n%s", c.runme, fault, dump(t, record.Replay))
		}
	}
}
