package worker

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/table"
	"github.com/ringside-judge/ringside/store"
)

// A table is let go when a person has been away, or nobody has moved, for so many beats.
const (
	absentBeats = 20
	idleBeats   = 300
)

// hostTables takes up the games that people have open, in slots that the ladder never uses.
func (w *Worker) hostTables() {
	var mu sync.Mutex
	var hosting sync.WaitGroup
	defer hosting.Wait()
	hosted := map[int64]bool{}
	for visit := range w.Queue.Bus.Subscribe(w.open, events.Of(events.TableVisit)) {
		id := visit.Table.ID
		mu.Lock()
		skip := hosted[id] || len(hosted) >= w.Tables
		mu.Unlock()
		if skip || w.Trouble() != "" {
			continue
		}
		row, journal, err := w.Store.ClaimTable(w.open, id, w.id)
		if err != nil {
			continue // the page's next visit asks again
		}
		mu.Lock()
		hosted[id] = true
		mu.Unlock()
		hosting.Go(func() {
			w.host(row, journal)
			mu.Lock()
			defer mu.Unlock()
			delete(hosted, id)
		})
	}
}

var (
	errStranded = errors.New("it was left, and a robot's protocol cannot join a game in the middle")
	errBanned   = errors.New("a robot has been banned")
)

func (w *Worker) host(row store.Table, journal [][]byte) {
	pages := len(journal)
	t := &table.Table{
		Bus: w.Queue.Bus, ID: row.ID, Attempt: row.Attempt, Journal: journal, Absence: absentBeats * w.Beat, Idleness: idleBeats * w.Beat,
		Save: func(page []byte) error {
			err := w.Store.SaveTablePage(w.playing, row, pages, page)
			if err == nil {
				pages++
			}
			return err
		},
	}
	record, err := w.sit(t, row)
	switch {
	case err == nil:
		row.Status, row.Result, row.Replay = store.Finished, new(record.Result.Public()), record.Replay
	case errors.Is(err, errStranded), errors.Is(err, table.ErrJournal), errors.Is(err, table.ErrTooLong), errors.Is(err, errBanned):
		row.Status, row.Reason = store.Cancelled, "it cannot go on: "+err.Error()
	case !errors.Is(err, table.ErrLeft) && !errors.Is(err, store.ErrNotFound) && w.open.Err() == nil:
		w.Log.Warn("a table failed, and is paused", "table_id", row.ID, "error", err)
		sleep(w.open, time.Second)
	}
	w.insist(w.playing, "let go of a table", func() error { return w.Store.ReleaseTable(w.playing, row) })
}

func (w *Worker) sit(t *table.Table, row store.Table) (_ *match.Record, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("panic: %v\n%s", bug, debug.Stack())
		}
	}()
	spec := &t.Spec
	if spec.Game, err = games.Get(row.Game); err == nil {
		spec.Settings, spec.Limits, err = engine.Configure(spec.Game, row.Settings)
	}
	if err != nil {
		return nil, err
	}
	spec.Seed = row.Seed
	for i, seat := range row.Seats {
		spec.Seats = append(spec.Seats, match.Seat{Name: seat.Name})
		if seat.Person {
			t.People = append(t.People, i)
		}
		if seat.RobotID != 0 {
			if spec.Seats[i].Programs, err = w.tableRobot(seat.RobotID, len(t.Journal) > 0); err != nil {
				return nil, err
			}
		}
	}
	record, err := t.Play(w.open, w.Sandboxes)
	for _, seat := range spec.Seats {
		if errors.Is(err, table.ErrLeft) && len(seat.Programs) > 0 && !seat.Programs[0].Resumable() {
			err = errStranded
		}
	}
	return record, err
}

func (w *Worker) tableRobot(id int64, resumed bool) ([]*program.Program, error) {
	robot, err := w.Store.Robot(w.open, id)
	if err != nil {
		return nil, err
	}
	if robot.Status == store.Banned {
		return nil, errBanned
	}
	e, err := w.entrant(unassigned(), id)
	if err == nil && resumed && !e.program.Resumable() {
		err = errStranded
	}
	return []*program.Program{e.program}, err
}
