package server_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestStoppingFinishesMatchesAndARestartGoesOn(t *testing.T) {
	var began, ended atomic.Int64
	config := quick()
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		began.Add(1)
		record, err := standin.Wait(10*time.Millisecond)(ctx, l, spec)
		if err == nil {
			ended.Add(1)
		}
		return record, err
	}
	s := start(t, config)
	config.DataDir = s.dir
	if _, err := server.Start(t.Context(), config); err == nil || !strings.Contains(err.Error(), "already using the data folder") {
		t.Errorf("a second server on the folder: %v", err)
	}
	id := s.series(150, true, s.enter("a"), s.enter("b"))
	s.until("play has begun", func() bool { return began.Load() > 10 })
	storetest.Check(t, s.node.Close())

	s = start(t, config)
	s.finish(id)
	if storetest.CheckRatings(t, s.node.Store) != 150 || began.Load() != 152 || ended.Load() != 152 {
		t.Errorf("for 150 matches and 2 trials, %d were begun and %d ended", began.Load(), ended.Load())
	}
}

func TestOneOfSeveralAPINodesDispatchesAndAllShowLiveFrames(t *testing.T) {
	var hold atomic.Bool
	config := shared(t, quick())
	config.Beat = 200 * time.Millisecond
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		for hold.Load() && ctx.Err() == nil {
			spec.Live([]byte("a frame"))
			time.Sleep(10 * time.Millisecond)
		}
		return standin.Wait(time.Millisecond)(ctx, l, spec)
	}
	api, worker := config, config
	api.Workers, worker.Addr = 0, ""
	first := start(t, api)
	start(t, worker)
	a := first.enter("a")
	second := start(t, api)
	b := second.enter("b")
	leads := func(s site) bool {
		return strings.Contains(string(sure(s.Fetch(s.ctx, "/metrics"))(s)), "\nringside_dispatching 1")
	}
	first.until("one node leads", func() bool { return leads(first) != leads(second) })

	hold.Store(true)
	id := second.series(200, true, a, b)
	second.until("a match runs", func() bool { return len(sure(second.Matches(second.ctx, "status=running"))(second)) > 0 })
	running := sure(second.Matches(second.ctx, "status=running"))(second)[0]
	for frame := range second.node.Store.Events().Watch(second.ctx, running.ID) {
		if string(frame) == "a frame" {
			break
		}
	}
	storetest.Check(t, second.ctx.Err())
	storetest.Check(t, first.node.Close())
	hold.Store(false)
	second.finish(id)
	if n := storetest.CheckRatings(t, second.node.Store); n != 200 {
		t.Errorf("%d matches were rated", n)
	}
}

func TestAWorkerStopsAtAnotherSchema(t *testing.T) {
	config := shared(t, quick())
	config.Beat = 100 * time.Millisecond
	storetest.Open(t, config.DatabaseURL)
	config.Addr = ""
	s := start(t, config)
	db := sure(pgx.Connect(s.ctx, config.DatabaseURL))(s)
	defer db.Close(s.ctx)
	sure(db.Exec(s.ctx, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)"))(s)
	config.DataDir = s.dir
	_, atStart := server.Start(s.ctx, config)
	for _, err := range []error{s.node.Wait(), atStart} {
		if !errors.As(err, new(*store.SchemaError)) || !strings.Contains(err.Error(), "schema 9999") {
			t.Errorf("the worker ended with %v", err)
		}
	}
}
