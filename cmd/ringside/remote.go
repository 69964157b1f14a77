package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/practice"
)

func hasServer() bool { return strings.TrimSpace(os.Getenv("RINGSIDE_URL")) != "" }

func connect() (*client.Client, error) {
	if !hasServer() {
		return nil, errors.New("this needs a server: set RINGSIDE_URL to its address, and RINGSIDE_TOKEN to an API token of yours")
	}
	return client.New(os.Getenv("RINGSIDE_URL"), os.Getenv("RINGSIDE_TOKEN"), os.Stderr)
}

// connectTo finds an arena, which must be of the game unless that is "".
func connectTo(ctx context.Context, arenaName, game string) (*client.Client, wire.Arena, error) {
	server, err := connect()
	if err != nil {
		return nil, wire.Arena{}, err
	}
	arena, err := server.Arena(ctx, arenaName)
	if err == nil && game != "" && arena.Game != game {
		err = fmt.Errorf("the arena %s plays %s, not %s", arena.Name, arena.Game, game)
	}
	return server, arena, err
}

// adoptLanguages gives c the languages of an arena, which it returns.
func adoptLanguages(ctx context.Context, arenaName string, c *practice.Config) (wire.Arena, error) {
	server, arena, err := connectTo(ctx, arenaName, c.Game.Info().Name)
	if err == nil && !c.Local { // a server's build scripts run in sandboxes only
		c.Languages, err = server.Languages(ctx, arena, c.CacheDir)
	}
	return arena, err
}
