package store_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func (l league) draft(owner, code string) store.Robot {
	upload := l.upload(owner, "try", code)
	upload.Draft = true
	draft := sure(l.Submit(l.Context(), upload))
	l.ok(l.SaveBuild(l.Context(), store.Build{Key: draft.SourceHash, SourceHash: draft.SourceHash, Archive: []byte("x")}))
	sure(l.Accept(l.Context(), draft.ID, "", engine.About{}))
	return draft
}

func (l league) wantKept(draft store.Robot, kept bool) {
	l.Helper()
	_, noSource := l.Source(l.Context(), draft.SourceHash)
	_, noBuild := l.Build(l.Context(), draft.SourceHash)
	if errors.Is(noSource, store.ErrNotFound) == kept || errors.Is(noBuild, store.ErrNotFound) == kept {
		l.Errorf("draft %d: source %v, build %v, want kept = %t", draft.ID, noSource, noBuild, kept)
	}
}

func TestTheOldestDraftsExpire(t *testing.T) {
	eachLeague(t, func(l league) {
		ctx := l.Context()
		playing, oldest, shared := l.draft("ann", "playing"), l.draft("ann", "oldest"), l.draft("ann", "shared")
		series := sure(l.CreateSeries(ctx, store.Series{OwnerID: playing.OwnerID, Robots: []int64{playing.ID, playing.ID}, Games: 1}))
		l.enter("bob", "shared")
		var newest []store.Robot
		for i := range store.MaxDrafts {
			newest = append(newest, l.draft("ann", fmt.Sprint(i)))
		}
		l.wantKept(oldest, false)
		for _, draft := range []store.Robot{playing, shared, newest[0]} {
			l.wantKept(draft, true)
		}
		if got := sure(l.Series(ctx, series.ID)); got.Status != store.Running {
			l.Errorf("the series is %s", got.Status)
		}
		_, err := l.CreateSeries(ctx, store.Series{OwnerID: oldest.OwnerID, Robots: []int64{oldest.ID, shared.ID}, Games: 1})
		l.refused(err, store.Conflict, "no longer kept")
		l.wantKept(l.draft("ann", "oldest"), true)
	})
}

func TestAUsersSourcesHaveALimit(t *testing.T) {
	l := newLeague(t, storetest.Open(t, ""))
	half := strings.Repeat("x", store.MaxSourceBytes/2)
	draft := l.draft("ann", "small")
	l.enter("ann", half)
	_, err := l.Submit(l.Context(), l.upload("ann", "ann-bot", half+"more"))
	l.refused(err, store.Conflict, "256 MiB")
	l.wantKept(draft, true)
	l.enter("ann", half[1:])
	l.wantKept(draft, false)
}
