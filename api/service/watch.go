package service

import (
	"context"
	"slices"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/store"
)

const (
	// changePause spaces out the changes that a busy ladder would send by the hundred.
	changePause = time.Second
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat = 15 * time.Second
	// streamLife makes clients connect again, and so have their rights checked again.
	streamLife = 10 * time.Minute
)

// Stream sends events until its context ends. An event with no name is a heartbeat,
// and the first says that nothing will be missed from then on.
type Stream func(ctx context.Context, send func(name string, data []byte))

var noData = []byte("{}")

// stream holds a place for as long as the request lasts.
func (s *Service) stream(ctx context.Context, run Stream) (Stream, error) {
	if !s.limits.callerStreams.Hold(ctx, CallerOf(ctx).key()) || !s.limits.streams.Hold(ctx, "") {
		return nil, tooMany("live streams", heartbeat)
	}
	return func(ctx context.Context, send func(string, []byte)) {
		ctx, cancel := context.WithTimeout(ctx, streamLife)
		defer cancel()
		run(ctx, send)
	}, nil
}

// changes only says when to look again, and so gives nothing away.
func (s *Service) changes(ctx context.Context, wanted func(events.Event) bool) (Stream, error) {
	return s.stream(ctx, func(ctx context.Context, send func(string, []byte)) {
		news := s.store.Events().Notify(ctx, wanted)
		for send("", nil); ; {
			select {
			case _, open := <-news:
				if !open {
					return
				}
				send("change", noData)
				select {
				case <-time.After(changePause):
				case <-ctx.Done():
				}
			case <-time.After(heartbeat):
				send("", nil)
			}
		}
	})
}

// WatchArena sends "change" when an arena's leaderboard may have changed.
func (s *Service) WatchArena(ctx context.Context, name string) (Stream, error) {
	arena, err := s.arena(ctx, name)
	if err != nil {
		return nil, err
	}
	moves := events.Of(events.MatchesFinished, events.RobotsChanged, events.ArenaChanged)
	return s.changes(ctx, func(e events.Event) bool { return e.Arena == arena.ID && moves(e) })
}

// WatchRobot sends "change" when a robot may have changed.
func (s *Service) WatchRobot(ctx context.Context, id int64) (Stream, error) {
	_, robot, err := s.robot(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.changes(ctx, func(e events.Event) bool {
		return slices.Contains(e.Robots, id) || e.Kind == events.ArenaChanged && e.Arena == robot.ArenaID
	})
}

// WatchMatch sends each "frame" from now on, cut down to what every seat may know.
// It sends "change" when the match's status has changed, and "end" when it is over.
func (s *Service) WatchMatch(ctx context.Context, id int64) (Stream, error) {
	if _, err := s.watchable(ctx, id); err != nil {
		return nil, err
	}
	return s.stream(ctx, func(ctx context.Context, send func(string, []byte)) {
		news := s.store.Events().Watch(ctx, id)
		over := func() bool {
			m, err := s.store.Match(ctx, id)
			return err == nil && m.Status != store.Queued && m.Status != store.Running
		}
		send("", nil)
		for ended := over(); !ended; {
			select {
			case frame, open := <-news:
				switch {
				case !open:
					return
				case frame != nil:
					send("frame", frame)
				default:
					if ended = over(); !ended {
						send("change", noData)
					}
				}
			case <-time.After(heartbeat):
				send("", nil)
				ended = over() // the bus may drop an event
			}
		}
		send("change", noData)
		send("end", noData)
	})
}
