package store_test

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func (l league) backup() []byte {
	var file bytes.Buffer
	l.ok(l.Backup(l.Context(), &file))
	return file.Bytes()
}

// summary is the same for equal data in either kind of database.
func (l league) summary(robots ...int64) (all []any) {
	for _, id := range robots {
		r := l.robot(id)
		r.CreatedAt = r.CreatedAt.UTC()
		all = append(all, r, sure(l.Source(l.Context(), r.SourceHash)))
	}
	for _, m := range storetest.Matches(l, l.Store) {
		m.CreatedAt, m.FinishedAt = m.CreatedAt.UTC(), new(m.FinishedAt.UTC())
		all = append(all, m, sure(l.Replay(l.Context(), m.ID)))
	}
	return all
}

func TestBackupRestoresIntoEitherDatabase(t *testing.T) {
	eachLeague(t, func(from league) {
		a, b, c := from.enter("ann", "a\x00\xff"), from.enter("Zoë", "b"), from.enter("cat", "c")
		for range 40 {
			from.play(a, b, 0.5, 0)
		}
		from.play(c, a, -1, 0)
		file := from.backup()
		testdb.Each(from.T, func(t *testing.T, url string) {
			s := sure(store.Connect(store.Config{URL: url, Dir: t.TempDir()}))
			defer s.Close()
			storetest.Check(t, s.Restore(t.Context(), bytes.NewReader(file), false))
			to := newLeague(t, s)
			if got, want := to.summary(a, b, c), from.summary(a, b, c); !reflect.DeepEqual(got, want) {
				t.Errorf("restored:\n%+v\nwant:\n%+v", got, want)
			}
			to.play(to.enter("dan", "d"), b, 1, 0)
			storetest.CheckRatings(t, s)
		})
	})
}

func TestRestoreOverwritesOnlyWhenAskedAndSound(t *testing.T) {
	eachLeague(t, func(l league) {
		a := l.enter("ann", "a")
		file := l.backup()
		b := l.enter("bob", "b")
		if err := l.Restore(l.Context(), bytes.NewReader(file), false); !errors.Is(err, store.ErrNotEmpty) {
			l.Errorf("restoring over data: %v", err)
		}
		flipped := bytes.Clone(file)
		flipped[len(file)-2] ^= 1
		for _, bad := range [][]byte{nil, []byte("text"), file[:len(file)/2], flipped} {
			if err := l.Restore(l.Context(), bytes.NewReader(bad), true); err == nil || !strings.Contains(err.Error(), "damaged") {
				l.Errorf("restoring a bad file of %d bytes: %v", len(bad), err)
			}
		}
		l.wantRobot(b, store.Active, 1500)
		l.ok(l.Restore(l.Context(), bytes.NewReader(file), true))
		l.wantRobot(a, store.Active, 1500)
		if _, err := l.Robot(l.Context(), b); !errors.Is(err, store.ErrNotFound) {
			l.Errorf("the later robot is still there: %v", err)
		}
	})
}

// packed is a backup of these lines, with a checksum that is right.
func packed(lines ...string) io.Reader {
	return bytes.NewReader(zstd.EncodeTo(nil, []byte(strings.Join(lines, "\n")+"\n")))
}

const (
	firstSchema = `{"format":"ringside-backup","version":1,"schema":1}`
	usersTable  = `{"table":"users","columns":["id","name","admin","created_at"]}`
	usersRow    = `{"row":[7,"Zoë",1,"2026-01-02T03:04:05+01:00"]}`
	endMark     = `{"end":true}`
)

func TestAnUnsoundBackupChangesNothing(t *testing.T) {
	eachLeague(t, func(l league) {
		a := l.enter("ann", "a")
		for cause, lines := range map[string][]string{
			"not a Ringside backup":               {`{"format":"ringside-backup","version":1}`, endMark},
			"schema 999, of a later":              {`{"format":"ringside-backup","version":1,"schema":999}`, endMark},
			"format 2, of a later":                {`{"format":"ringside-backup","version":2,"schema":1}`, endMark},
			`table "tokens"`:                      {firstSchema, `{"table":"tokens","columns":["id"]}`, endMark},
			`column "age"`:                        {firstSchema, `{"table":"users","columns":["age"]}`, endMark},
			"line 2: the line is out of place":    {firstSchema, usersRow, endMark},
			"line 3: the row has the wrong width": {firstSchema, usersTable, `{"row":[` + strings.Repeat("1,", 1000) + `1]}`, endMark},
			"line 3: value 1 is no":               {firstSchema, usersTable, strings.Replace(usersRow, "7", `"7"`, 1), endMark},
			"cut short at line 4":                 {firstSchema, usersTable, usersRow},
			"do not fit together":                 {firstSchema, `{"table":"replays","columns":["match_id","account","size","data"]}`, `{"row":[1,0,0,""]}`, endMark},
			"rows do not fit":                     {firstSchema, usersTable, usersRow, strings.Replace(usersRow, "7", "8", 1), endMark},
		} {
			if err := l.Restore(l.Context(), packed(lines...), true); err == nil || !strings.Contains(err.Error(), cause) {
				l.Errorf("got %v, want an error about %q", err, cause)
			}
			l.wantRobot(a, store.Active, 1500)
		}
		l.ok(l.Restore(l.Context(), packed(firstSchema, usersTable, usersRow, endMark), true))
		l.ok(l.CheckSchema(l.Context()))
		if u := sure(l.User(l.Context(), 7)); u.Name != "Zoë" || !u.Admin || u.CreatedAt.UTC().Hour() != 2 {
			l.Errorf("restored %+v", u)
		}
		if err := l.SetMember(l.Context(), store.Member{ArenaID: 99, UserID: 7}, true); err == nil {
			l.Error("references are no longer checked")
		}
	})
}

func FuzzRestore(f *testing.F) {
	f.Add(strings.Join([]string{firstSchema, usersTable, usersRow, endMark}, "\n"))
	f.Add(firstSchema + "\n" + `{"table":"sources","columns":["hash","language","main","protocol","archive"]}` + "\n" + `{"row":["h","c","\u0000","","AAE="]}` + "\n" + endMark)
	s := storetest.Open(f, "")
	f.Fuzz(func(t *testing.T, text string) {
		before := sure(s.Users(t.Context(), store.UserFilter{}, store.Page{Limit: 100}))
		if s.Restore(t.Context(), packed(text), true) == nil {
			storetest.Check(t, s.Backup(t.Context(), io.Discard))
		} else if after := sure(s.Users(t.Context(), store.UserFilter{}, store.Page{Limit: 100})); !reflect.DeepEqual(after, before) {
			t.Errorf("a refused backup changed the users from %v to %v", before, after)
		}
		storetest.Check(t, s.CheckSchema(t.Context()))
	})
}
