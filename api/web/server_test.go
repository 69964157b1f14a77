package web_test

import (
	"log/slog"
	"path"
	"testing"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/examples"
	node "github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/testenv"
)

// server is a whole Ringside with real sandboxes.
type server struct {
	url   string
	admin wire.NewUser
}

// startServer fills the ladder with Fruit War's Python samples alone, so that the tests need one image.
func startServer(t *testing.T) *server {
	t.Helper()
	testenv.NeedDocker(t)
	const token = "the-token-of-the-admin-in-the-browser-tests"
	running, err := node.Start(t.Context(), node.Config{
		Addr: "127.0.0.1:0", DataDir: t.TempDir(), Workers: 2, Access: node.Access{AdminToken: token}, Progress: t.Output(),
		Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	check(t, err)
	t.Cleanup(func() { check(t, running.Close()) })

	s := &server{url: running.URL}
	s.admin = wire.NewUser{User: call[wire.User](t, s, token, "GET /me", nil), Token: token}
	call[wire.Arena](t, s, token, "PATCH /arenas/fruitwar", wire.ArenaChange{SettleMatches: new(8)}) // leaves the cores to the browser
	for _, sample := range examples.Samples("fruitwar") {
		if path.Ext(sample.File.Name) == ".py" {
			s.upload(t, s.admin, "robots", sample.Name, string(sample.File.Data))
		}
	}
	return s
}
