// Package remote moves robots and games between the user's machine and a server.
package remote

import (
	"context"
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/referee"
)

// Upload sends what a ROBOT argument stands for to an arena. The robot comes back pending.
func Upload(ctx context.Context, server *client.Client, arena wire.Arena, ref string, u client.Upload) (wire.Robot, error) {
	game := games.OfReplay(arena.Game)
	if game.Info().Custom && strings.HasPrefix(ref, "sample:") {
		var err error
		if game, err = Game(ctx, server, arena.Game); err != nil {
			return wire.Robot{}, err
		}
	}
	file, err := practice.Pack(ctx, game.Info(), ref)
	if err != nil {
		return wire.Robot{}, err
	}
	u.Arena, u.Filename, u.Content = arena.Name, file.Name, file.Data
	robot, err := server.Submit(ctx, u)
	if err != nil {
		return robot, fmt.Errorf("%s: %w", ref, err)
	}
	return robot, nil
}

// Game downloads the latest version of a custom game.
func Game(ctx context.Context, server *client.Client, name string) (engine.Game, error) {
	archive, err := server.GameFolder(ctx, name)
	if err != nil {
		return nil, err
	}
	folder, err := referee.Parse(archive)
	if err != nil {
		return nil, err
	}
	return folder.Game, nil
}
