package server_test

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/store/storetest"
)

func TestMain(m *testing.M) { testdb.Main(m) }

const adminToken = "the-admin-token-of-the-tests"

// patience bounds every wait. It allows for an image's first build on a loaded machine.
const patience = 15 * time.Minute

// site is a server as its admin sees it.
type site struct {
	driver.Driver
	t    testing.TB
	ctx  context.Context
	node *server.Server
	dir  string
}

func visit(t testing.TB, url string) site {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	return site{Driver: driver.Driver{URL: url, Token: adminToken}, t: t, ctx: ctx}
}

func start(t testing.TB, config server.Config) site {
	t.Helper()
	config.DataDir, config.AdminToken = cmp.Or(config.DataDir, t.TempDir()), adminToken
	config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	node, err := server.Start(context.Background(), config)
	storetest.Check(t, err)
	t.Cleanup(func() { _ = node.Close() })
	s := visit(t, node.URL)
	s.node, s.dir = node, config.DataDir
	return s
}

// quick is a server whose matches are short waits.
func quick() server.Config {
	return server.Config{Addr: "127.0.0.1:0", Workers: 2, Ladder: dispatch.Off, Sandboxes: standin.Sandboxes{}, Play: standin.Wait(time.Millisecond)}
}

// shared adds a PostgreSQL and a Redis.
func shared(t *testing.T, config server.Config) server.Config {
	config.DatabaseURL, config.RedisURL = testdb.URL(t), testdb.Redis(t).URL
	return config
}

func onBothBackends(t *testing.T, config server.Config, test func(site)) {
	t.Run("embedded", func(t *testing.T) { test(start(t, config)) })
	t.Run("postgres and redis", func(t *testing.T) { test(start(t, shared(t, config))) })
}

// sure is for steps that are not what a test is about.
func sure[T any](value T, err error) func(site) T {
	return func(s site) T {
		s.t.Helper()
		storetest.Check(s.t, err)
		return value
	}
}

func (s site) as(name string) site {
	s.Driver = sure(s.NewUser(s.ctx, name))(s)
	return s
}

func code(name string) []byte { return []byte("int main(void) { return 0; } /* " + name + " */\n") }

// enter is for stand-ins, which never run the code.
func (s site) enter(name string) int64 {
	s.t.Helper()
	return sure(s.Enter(s.ctx, name, "robot.c", code(name)))(s).ID
}

func (s site) enterSample(file string) int64 {
	s.t.Helper()
	return sure(s.Enter(s.ctx, file[:len(file)-2], file, sure(os.ReadFile("../../examples/fruitwar/"+file))(s)))(s).ID
}

func (s site) series(games int, ranked bool, robots ...int64) int64 {
	s.t.Helper()
	return sure(driver.Post[wire.Series](s.ctx, s.Driver, "/series", wire.SeriesRequest{Robots: robots, Games: games, Ranked: ranked}))(s).ID
}

func (s site) played(series int64) int {
	s.t.Helper()
	return sure(driver.Get[wire.Series](s.ctx, s.Driver, "/series/%d", series))(s).Played
}

func (s site) finish(series int64) {
	s.t.Helper()
	if got := sure(s.Ended(s.ctx, series))(s); got.Status != wire.Finished || got.Played != got.Games {
		s.t.Fatalf("the series ended as %+v", got)
	}
}

func (s site) robot(id int64) wire.Robot {
	s.t.Helper()
	return sure(driver.Get[wire.Robot](s.ctx, s.Driver, "/robots/%d", id))(s)
}

func (s site) until(what string, done func() bool) {
	s.t.Helper()
	for !done() {
		if time.Sleep(20 * time.Millisecond); s.ctx.Err() != nil {
			s.t.Fatalf("waited in vain until %s", what)
		}
	}
}

func rated(r wire.Robot) int { return r.Wins + r.Draws + r.Losses }
