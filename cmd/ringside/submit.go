package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/internal/collection"
	"github.com/ringside-judge/ringside/internal/remote"
	"github.com/ringside-judge/ringside/internal/report"
	"github.com/ringside-judge/ringside/internal/terminal"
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
		Long: "Upload a robot to the server at RINGSIDE_URL, and wait for its build and trial.\n" +
			"A folder of jars is imported jar by jar.\n" +
			"The exit status is 1 if a robot is not accepted.",
		Example: `  export RINGSIDE_URL=http://127.0.0.1:8080 RINGSIDE_TOKEN=...
  ringside submit fruitwar . --name Plum
  ringside submit rumble ~/robocode/robots`,
		Args:              arguments(false, "ARENA", "PATH"),
		ValidArgsFunction: completeGame,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), args[0], args[1]) },
	}
	cmd.Flags().StringVar(&f.name, "name", "", "the robot's name; the same name again makes its next version (default: from PATH)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the robot as JSON, or a line of JSON for each jar of a folder")
	return cmd
}

func (f *submitFlags) run(ctx context.Context, arenaName, ref string) error {
	server, arena, err := connectTo(ctx, arenaName, "")
	if err != nil {
		return err
	}
	if jars := collection.Open(ref); jars != nil {
		return f.importJars(ctx, server, arena, jars)
	}
	robot, err := remote.Upload(ctx, server, arena, ref, client.Upload{Name: cmp.Or(f.name, collection.NameOf(ref))})
	if client.Refused(err) {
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
	if err == nil && !collection.Accepted(robot) {
		return exitRobotFailed
	}
	return err
}
