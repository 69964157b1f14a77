package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/collection"
	"github.com/ringside-judge/ringside/internal/report"
)

func (f *submitFlags) importJars(ctx context.Context, server *client.Client, arena wire.Arena, jars collection.Collection) error {
	if f.name != "" {
		return errors.New("--name is for one robot, and this folder holds several jars; to send it as one robot, give it a ringside.toml")
	}
	fmt.Fprintf(os.Stderr, "Importing %d jars. If this is interrupted, the same command goes on where it stopped.\n", len(jars))
	var done, failed, skipped int
	err := jars.Import(ctx, server, arena, func(entry collection.Entry) error {
		if done++; entry.Failed() {
			failed++
		} else if entry.Skipped != "" {
			skipped++
		}
		if f.json {
			return json.NewEncoder(os.Stdout).Encode(entry)
		}
		_, err := fmt.Printf("[%d/%d] %s\n", done, len(jars), report.Entry(os.Stdout, entry))
		return err
	})
	fmt.Fprintf(os.Stderr, "Of %d jars: %d accepted, %d not accepted, %d skipped.\n", len(jars), done-failed-skipped, failed, skipped)
	if err == nil && (failed > 0 || skipped == len(jars)) {
		return exitRobotFailed
	}
	return err
}
