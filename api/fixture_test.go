package api

import (
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

// private is in all that belongs to an owner: source, build log, robot's log and fault message.
const private = "FOR-THE-OWNER"

const frame = `{"turn":0,"orders":["000","012"],"hp":[[99,99,99],[97,100,100]]}`

func (s *site) upload(arena string) form {
	return form{"arena": arena, "name": s.unique("Robot"), "file": "robot.py", "source": f("print(%q, %d)\n", private, s.serial)}
}

// built uploads a robot, and takes it through its build and any trial.
func (c *client) built(route string, upload form) wire.Robot {
	s := c.site
	s.t.Helper()
	id := call[wire.Robot](c, route, upload).ID
	trials, err := s.store.Accept(s.t.Context(), id, "warning: "+private, engine.About{})
	check(s.t, err)
	for _, trial := range trials {
		s.finish(trial, 0, 0)
	}
	return call[wire.Robot](c, f("GET /robots/%d", id), nil)
}

func (c *client) robot() wire.Robot { return c.built("POST /robots", c.site.upload("fruitwar")) }
func (c *client) draft() wire.Robot { return c.built("POST /drafts", c.site.upload("fruitwar")) }

// finish gives a queued match its result and real files. A score of -1 is a crash.
func (s *site) finish(m store.Match, scores ...float64) int64 {
	s.t.Helper()
	result := storetest.Result(storetest.Claim(s.t, s.store, m), scores...)
	w := replay.NewWriter(replay.Header{Game: "fruitwar", Seed: m.Seed, Seats: make([]string, len(scores))})
	w.Frame([]byte(frame))
	var err error
	result.Replay, err = w.Close(result.Public())
	check(s.t, err)
	for seat, outcome := range result.Seats {
		if outcome.Fault != nil {
			outcome.Fault = &engine.Fault{Kind: engine.Crash, Turn: 3, Message: private}
			result.Seats[seat] = outcome
		}
		var transcript match.Transcript
		transcript.Add(match.Entry{Kind: match.Logged, Turn: 2, Text: []byte(f("<b>%s %d\n", private, seat))})
		result.Transcripts[seat], err = transcript.MarshalBinary()
		check(s.t, err)
	}
	storetest.Finish(s.t, s.store, result)
	return m.ID
}

// play has two robots meet on the ladder.
func (s *site) play(a, b wire.Robot, scores ...float64) int64 {
	s.t.Helper()
	return s.finish(storetest.Queue(s.t, s.store, a.ID, b.ID), scores...)
}

// next queues a series' next match, as the dispatcher would.
func (s *site) next(id int64) store.Match {
	s.t.Helper()
	run, err := s.store.Series(s.t.Context(), id)
	check(s.t, err)
	game := series.Rotation(run.Seed, len(run.Robots), run.Scheduled)
	m := store.Match{Kind: store.KindSeries, OwnerID: run.OwnerID, SeriesID: &id, Number: run.Scheduled, Seed: game.Seed, Ranked: run.Ranked, Private: run.Private}
	for _, i := range game.Robots {
		m.Seats = append(m.Seats, store.Seat{RobotID: run.Robots[i]})
	}
	runs := [][]store.Match{{m}}
	check(s.t, s.store.Schedule(s.t.Context(), run.ArenaID, runs))
	return runs[0][0]
}

func (c *client) series(games int, robots ...wire.Robot) wire.Series {
	c.site.t.Helper()
	return call[wire.Series](c, "POST /series", pairing(games, robots...))
}

func pairing(games int, robots ...wire.Robot) wire.SeriesRequest {
	return wire.SeriesRequest{Games: games, Robots: ids(robots, func(r wire.Robot) int64 { return r.ID })}
}

func ids[T any](items []T, id func(T) int64) (all []int64) {
	for _, item := range items {
		all = append(all, id(item))
	}
	return all
}

// park makes a match fail until it waits for an admin.
func (s *site) park(m store.Match) int64 {
	s.t.Helper()
	for m.Attempt = 0; m.Attempt < store.MaxFailures; m.Attempt++ {
		check(s.t, s.store.FailMatch(s.t.Context(), storetest.Claim(s.t, s.store, m), adminsOnly, 0))
	}
	return m.ID
}

const adminsOnly = "FOR-ADMINS"
