package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/internal/remote"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/referee"
)

func gameCommand() *cobra.Command {
	return parent(&cobra.Command{
		Use:     "game",
		Short:   "Check and upload a game of your own",
		Example: "  ringside new --referee my-game\n  ringside game check my-game\n  ringside game upload my-game",
	}, gameCheckCommand(), gameUploadCommand())
}

// localGame finds what a GAME argument stands for: a built-in game's name, or else a custom game's folder or archive.
func localGame(ref string) (engine.Game, error) {
	game, unknown := games.Get(ref)
	if unknown == nil || !isPath(ref) {
		return game, unknown
	}
	folder, err := readGame(ref)
	if err != nil {
		if _, noManifest := os.Stat(filepath.Join(ref, custom.ManifestFile)); noManifest != nil {
			err = fmt.Errorf("%w\nThe first argument is the game: %s, or a custom game's folder", err, strings.Join(games.Names(), ", "))
		}
		return nil, err
	}
	return folder.Game, nil
}

func isPath(ref string) bool {
	_, err := os.Stat(ref)
	return err == nil || strings.ContainsAny(ref, `/\.`)
}

func readGame(path string) (*referee.Folder, error) {
	folder, err := referee.Read(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil, suggest.Path(path, err)
	} else if err != nil {
		return nil, fmt.Errorf("the game %s: %w", path, err)
	}
	return folder, nil
}

// game also finds an uploaded game by its name, on the server of --arena.
func (f *ringFlags) game(ctx context.Context, ref string) (engine.Game, error) {
	game, err := localGame(ref)
	if err == nil || f.arena == "" || isPath(ref) {
		return game, err
	}
	server, arena, err := connectTo(ctx, f.arena, strings.ToLower(ref))
	if err != nil {
		return nil, err
	}
	if f.local {
		return nil, fmt.Errorf("a server's referee runs in a sandbox only: leave out --local, or, if you trust it, download %s/api/v1/games/%s/folder and name that file as GAME",
			server.URL, arena.Game)
	}
	return remote.Game(ctx, server, arena.Game)
}

func gameUploadCommand() *cobra.Command {
	var public, asJSON bool
	cmd := &cobra.Command{
		Use:   "upload FOLDER",
		Short: "Put a game, or its next version, on a server",
		Long: "Upload a game to the server at RINGSIDE_URL, as an admin. A new game gets an arena of its\n" +
			"name. Players may download the folder, unless its manifest says secret = true.\n" +
			"The exit status is 1 if the referee does not build.",
		Example: "  ringside game upload ./my-game --public",
		Args:    arguments(false, "FOLDER"),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, unread := readGame(args[0])
			server, err := connect()
			if err := cmp.Or(unread, err); err != nil {
				return err
			}
			version, err := server.UploadGame(cmd.Context(), folder.Zip, public)
			if err != nil {
				return err
			}
			fmt.Fprintln(os.Stderr, "Uploaded. Waiting for the referee's build...")
			if version, err = server.AwaitReferee(cmd.Context(), version); err != nil {
				return err
			}
			if asJSON {
				err = json.NewEncoder(os.Stdout).Encode(version)
			} else if version.Build != wire.Rejected {
				_, err = fmt.Printf("%s is at version %d: %s/admin/games/%[1]s/versions\n", version.Game, version.Version, server.URL)
			}
			if err == nil && version.Build == wire.Rejected {
				fmt.Fprintf(os.Stderr, "The referee does not build, so no arena plays version %d:\n%s\n", version.Version, terminal.Safe(strings.TrimSpace(version.Log)))
				return exitRobotFailed
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&public, "public", false, "open a new game's arena to everyone (default: private)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the version as JSON")
	return cmd
}
