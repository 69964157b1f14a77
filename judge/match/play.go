package match

import (
	"context"
	"fmt"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/program"
)

// Play plays a match to its end. What a robot does wrong is in the result; an
// error is always ours, and means that the match has to be played again.
func Play(ctx context.Context, launcher Launcher, spec Spec) (*Record, error) {
	setup := engine.Setup{Seed: spec.Seed, Settings: spec.Settings, Limits: spec.Limits}
	info := spec.Game.Info()
	header := replay.Header{Game: info.Name, GameVersion: info.Version, Seed: spec.Seed, Settings: spec.Settings, Limits: spec.Limits}
	var programs []*program.Program
	for _, seat := range spec.Seats {
		players := seat.players()
		setup.Seats = append(setup.Seats, engine.Seat{Name: seat.Name, Players: len(players), Data: seat.Data})
		header.Seats = append(header.Seats, seat.Name)
		programs = append(programs, players...)
	}
	game, err := spec.Game.New(setup)
	if err != nil {
		return nil, err
	}
	if programs, err = spec.withReferee(programs); err != nil {
		return nil, err
	}
	players, err := launcher.Launch(ctx, programs, spec.Limits.MemoryMB)
	if err != nil {
		return nil, fmt.Errorf("start the robots: %w", err)
	}
	t := newTable(&spec, players)
	defer t.stop()

	record := &Record{Started: time.Now(), Referee: t.refereeLines}
	frames := replay.NewWriter(header)
	if record.Result, err = t.run(ctx, game, frames); err != nil {
		return nil, err
	}
	t.stop()
	if record.Replay, err = frames.Close(record.Result); err != nil {
		return nil, fmt.Errorf("write the replay: %w", err)
	}
	record.Seats = t.seatRecords()
	for i, outcome := range record.Result.Seats {
		if outcome.Fault != nil {
			record.Result.Seats[i].Fault = withLog(*outcome.Fault, record.Seats[i].Transcript)
		}
	}
	return record, nil
}

func (t *table) run(ctx context.Context, game engine.Match, frames *replay.Writer) (engine.Result, error) {
	var replies []engine.Reply
	for {
		step, err := game.Step(replies)
		if err != nil {
			return engine.Result{}, fmt.Errorf("the game failed in turn %d: %w%s", t.turn, err, t.refereeLog())
		}
		t.turn = step.Turn
		if step.Frame != nil {
			frames.Frame(step.Frame)
		}
		if step.Live != nil && t.spec.Live != nil {
			t.spec.Live(step.Live)
		}
		if step.Result != nil {
			t.dismiss(step.Requests)
			return *step.Result, nil
		}
		if replies, err = t.exchange(ctx, step.Requests); err != nil {
			return engine.Result{}, err
		}
	}
}
