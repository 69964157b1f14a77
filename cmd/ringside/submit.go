package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
	"github.com/ringside-judge/ringside/judge/practice"
	"github.com/ringside-judge/ringside/judge/source"
)

type submitFlags struct {
	name string
	json bool
}

func submitCommand() *cobra.Command {
	var f submitFlags
	cmd := &cobra.Command{
		Use:   "submit ARENA PATH",
		Short: "Put a robot on a server's ladder",
		Long:  "Upload a robot to the server at RINGSIDE_URL, and wait for its build and trial.\nThe exit status is 1 if it is not accepted.",
		Example: `  export RINGSIDE_URL=http://127.0.0.1:8080 RINGSIDE_TOKEN=...
  ringside submit fruitwar . --name Plum`,
		Args:              arguments(false, "ARENA", "PATH"),
		ValidArgsFunction: completeGame,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), args[0], args[1]) },
	}
	cmd.Flags().StringVar(&f.name, "name", "", "the robot's name; the same name again makes its next version (default: from PATH)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the robot as JSON")
	return cmd
}

func (f *submitFlags) run(ctx context.Context, arenaName, ref string) error {
	server, arena, err := connectTo(ctx, arenaName, "")
	if err != nil {
		return err
	}
	robot, err := upload(ctx, server, arena, ref, client.Upload{Name: f.name})
	if refused(err) {
		fmt.Fprintln(os.Stderr, "Not accepted:", terminal.Safe(err.Error()))
		return exitRobotFailed
	} else if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Uploaded as robot %d. Waiting for its build and trial...\n", robot.ID)
	if robot, err = server.AwaitRobot(ctx, robot); err != nil {
		return err
	}
	if f.json {
		err = json.NewEncoder(os.Stdout).Encode(robot)
	} else {
		err = report.Robot(os.Stdout, robot, server.URL, ref)
	}
	// A sound robot is retired at once if a newer version has overtaken it.
	if err == nil && robot.Status != wire.Active && robot.Status != wire.Retired {
		return exitRobotFailed
	}
	return err
}

func upload(ctx context.Context, server *client.Client, arena wire.Arena, ref string, u client.Upload) (wire.Robot, error) {
	file, err := practice.Pack(ctx, arena.Game, ref)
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

// refused says whether an upload failed for what it holds, rather than for how it was sent.
func refused(err error) bool {
	aboutContent := []int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity}
	var problem *wire.Problem
	return errors.As(err, new(*source.Error)) || errors.As(err, &problem) && slices.Contains(aboutContent, problem.Status)
}
