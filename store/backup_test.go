package store_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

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
