package server_test

import (
	"bytes"
	"database/sql"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

var release = flag.String("release", "", "write this release's database and backup to testdata/NAME, for all later ones to open")

const (
	storedDatabase = store.SQLiteFile + ".zst"
	storedBackup   = "ringside.backup"
	storedGames    = 4
)

func TestEveryEarlierReleasesDataOpens(t *testing.T) {
	if *release != "" {
		writeRelease(t, filepath.Join("testdata", *release))
	}
	releases, err := filepath.Glob("testdata/*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no stored data: %v", err)
	}
	for _, folder := range releases {
		t.Run(filepath.Base(folder)+" in place", func(t *testing.T) {
			s, config := visit(t, ""), quick()
			config.DataDir = t.TempDir()
			database := sure(zstd.DecodeTo(nil, sure(os.ReadFile(filepath.Join(folder, storedDatabase)))(s)))(s)
			storetest.Check(t, os.WriteFile(filepath.Join(config.DataDir, store.SQLiteFile), database, 0o600))
			checkRelease(start(t, config))
		})
		t.Run(filepath.Base(folder)+" from its backup", func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, url string) {
				s, config := visit(t, ""), quick()
				config.DataDir, config.DatabaseURL = t.TempDir(), url
				db := sure(store.Connect(store.Config{URL: url, Dir: config.DataDir}))(s)
				storetest.Check(t, db.Restore(s.ctx, bytes.NewReader(sure(os.ReadFile(filepath.Join(folder, storedBackup)))(s)), false))
				storetest.Check(t, db.Close())
				checkRelease(start(t, config))
			})
		})
	}
}

func checkRelease(s site) {
	matches := sure(s.Matches(s.ctx, "series=1"))(s)
	if len(matches) != storedGames || s.robot(1).Owner != "ann" || s.robot(3).Status != wire.Exceptional || s.robot(3).Fault.Message == "" {
		s.t.Fatalf("%d matches, and the robots %+v and %+v", len(matches), s.robot(1), s.robot(3))
	}
	for _, m := range matches {
		file := sure(replay.Read(bytes.NewReader(sure(s.Fetch(s.ctx, "/api/v1/matches/%d/replay", m.ID))(s))))(s)
		var transcript match.Transcript
		storetest.Check(s.t, transcript.UnmarshalBinary(sure(s.Fetch(s.ctx, "/api/v1/matches/%d/transcripts/0", m.ID))(s)))
		if len(file.Frames) != m.Turns || file.Result.Seats[0].Score != m.Seats[0].Score || len(transcript.Messages()) < 2*m.Turns {
			s.t.Errorf("the files of match %d do not agree with it", m.ID)
		}
	}
	s.finish(s.series(2, true, 1, s.enter("new")))
	if n := storetest.CheckRatings(s.t, s.node.Store); n != storedGames+2 {
		s.t.Errorf("%d matches are rated", n)
	}
}

func writeRelease(t *testing.T, folder string) {
	s := start(t, sandboxed(t, dispatch.Off))
	s.finish(s.series(storedGames, true, s.as("ann").enterSample("sweeper.c"), s.enterSample("random.c")))
	sure(s.Judged(s.ctx, sure(s.Upload(s.ctx, "/robots", "quitter", "quitter.c", code("quitter")))(s).ID))(s)
	storetest.Check(t, s.node.Close())
	// Builds are large and made again on demand.
	raw := sure(sql.Open("sqlite", filepath.Join(s.dir, store.SQLiteFile)))(s)
	sure(raw.Exec("DELETE FROM builds; VACUUM"))(s)
	storetest.Check(t, raw.Close())
	var backup bytes.Buffer
	db := sure(store.Connect(store.Config{Dir: s.dir}))(s)
	storetest.Check(t, errors.Join(db.Backup(s.ctx, &backup), db.Close()))
	storetest.Check(t, os.MkdirAll(folder, 0o755))
	database := zstd.EncodeTo(nil, sure(os.ReadFile(filepath.Join(s.dir, store.SQLiteFile)))(s))
	for name, data := range map[string][]byte{storedDatabase: database, storedBackup: backup.Bytes()} {
		storetest.Check(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
}
