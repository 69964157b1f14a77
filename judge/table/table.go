// Package table plays a match in which people take seats. It reaches their browsers
// over the bus, so it may run in another process than the one that serves them.
package table

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

// ErrLeft means that the people have paused the game or gone away. Its journal is saved.
var ErrLeft = errors.New("the people have left the table")

// Table is one sitting of a game with people.
type Table struct {
	Bus     *events.Bus
	ID      int64
	Attempt int
	// Spec has no programs in a seat that a person plays alone.
	Spec match.Spec
	// People lists their seats. In one that has a robot too, the person steers the robot.
	People []int
	// Journal is all that earlier sittings gave to Save, in order.
	Journal [][]byte
	Save    func(page []byte) error
	// Absence is how long a person may be gone, and Idleness how long all may do nothing, before the game is left. 0 is for ever.
	Absence, Idleness time.Duration

	people map[int]*person
}

// Play goes on from the journal until the game ends or is left.
func (t *Table) Play(ctx context.Context, robots match.Launcher) (*match.Record, error) {
	ctx, stop := context.WithCancelCause(ctx)
	var listening sync.WaitGroup
	defer listening.Wait()
	defer stop(nil)

	spec, seats := t.Spec, seating{robots: robots, people: map[*program.Program]*person{}}
	spec.Seats, t.people = slices.Clone(spec.Seats), map[int]*person{}
	for _, seat := range t.People {
		t.people[seat] = newPerson(t, seat)
		if len(spec.Seats[seat].Programs) == 0 {
			standIn := &program.Program{}
			spec.Seats[seat].Programs, seats.people[standIn] = []*program.Program{standIn}, t.people[seat]
		}
	}
	heard := t.Bus.Subscribe(ctx, func(e events.Event) bool { return e.Table.ID == t.ID && e.Kind != events.TableNews })
	listening.Go(func() { stop(t.listen(heard)) })

	game := &sitting{Game: spec.Game, table: t, ctx: ctx, pace: spec.Game.Info().Pace}
	spec.Game = game
	record, err := match.Play(ctx, seats, spec)
	if err != nil {
		if cause := context.Cause(ctx); cause != nil {
			err = cause
		}
		if !errors.Is(err, ErrTooLong) {
			err = errors.Join(err, game.save())
		}
		return nil, err
	}
	return record, nil
}

// listen serves the people's pages. It returns when they have left, or the bus has.
func (t *Table) listen(heard <-chan events.Event) error {
	check := time.NewTicker(visitEvery / 4)
	defer check.Stop()
	for acted := time.Now(); ; {
		select {
		case event, open := <-heard:
			if !open {
				return nil
			}
			switch p := t.people[event.Table.Seat]; {
			case event.Kind == events.TablePause:
				return ErrLeft
			case p == nil:
			case event.Kind == events.TableVisit:
				p.visit(event.Table)
			case event.Kind == events.TableLeave:
				p.leave()
			case event.Kind == events.TableReply && len(event.Table.Items) == 1:
				p.answer(event.Table.From, event.Table.Items[0])
				acted = time.Now()
			}
		case <-check.C:
			if t.Idleness > 0 && time.Since(acted) > t.Idleness || t.Absence > 0 && t.abandoned() {
				return ErrLeft
			}
		}
	}
}

// abandoned reports whether all have gone, or one whom the game waits for.
func (t *Table) abandoned() bool {
	all := true
	for _, p := range t.people {
		gone, awaited := p.goneFor(t.Absence)
		if all = all && gone; gone && awaited {
			return true
		}
	}
	return all
}

// seating launches the robots, and puts the people between them.
type seating struct {
	robots match.Launcher
	people map[*program.Program]*person
}

func (s seating) Launch(ctx context.Context, programs []*program.Program, memoryMB int) (players []match.Player, err error) {
	if robots := slices.DeleteFunc(slices.Clone(programs), func(p *program.Program) bool { return s.people[p] != nil }); len(robots) > 0 {
		if players, err = s.robots.Launch(ctx, robots, memoryMB); err != nil {
			return nil, err
		}
	}
	for i, p := range programs {
		if person := s.people[p]; person != nil {
			players = slices.Insert(players, i, match.Player(person))
		}
	}
	return players, nil
}
