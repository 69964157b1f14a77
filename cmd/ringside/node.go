package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"strings"

	"github.com/docker/go-units"
	"github.com/redis/go-redis/v9"
	"github.com/spf13/cobra"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const (
	databaseVariable = "RINGSIDE_DATABASE_URL"
	redisVariable    = "RINGSIDE_REDIS_URL"
)

// node is what a server and a worker are both told.
type node struct {
	server.Config
	logFormat, logLevel string
}

// variable reads the environment, less the spaces and carriage returns that an edited file of variables leaves.
func variable(name string) string { return strings.TrimSpace(os.Getenv(name)) }

func dataFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "data", cmp.Or(variable("RINGSIDE_DATA"), "ringside-data"), "the data folder")
}

func (n *node) addFlags(cmd *cobra.Command) {
	dataFlag(cmd, &n.DataDir)
	flags := cmd.Flags()
	flags.IntVar(&n.Workers, "workers", runtime.GOMAXPROCS(0), "the number of matches at once")
	flags.IntVar(&n.Tables, "tables", 4, "the number of games with people at once, besides those")
	flags.Var((*byteSize)(&n.MemoryBytes), "memory", "memory for all sandboxes together (default: half the host's)")
	flags.DurationVar(&n.Grace, "grace", server.DefaultGrace, "how long matches may go on after SIGTERM")
	flags.StringVar(&n.MetricsAddr, "metrics-addr", "", "also serve /metrics, /readyz and /livez here, with no token")
	flags.DurationVar(&n.Beat, "beat", server.DefaultBeat, "the time between signs of life, the same on all nodes; five missed end a lease")
	flags.StringVar(&n.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&n.logLevel, "log-level", "info", "debug, info, warn or error; debug logs every match")
}

func (n *node) start(cmd *cobra.Command) (*server.Server, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(n.logLevel)) != nil {
		return nil, suggest.Unknown("log level", n.logLevel, []string{"debug", "info", "warn", "error"})
	}
	options := &slog.HandlerOptions{Level: level}
	switch n.logFormat {
	case "text":
		n.Log, n.Progress = slog.New(slog.NewTextHandler(os.Stderr, options)), os.Stderr
	case "json":
		n.Log = slog.New(slog.NewJSONHandler(os.Stderr, options))
		n.Progress = slog.NewLogLogger(n.Log.Handler(), slog.LevelInfo).Writer()
	default:
		return nil, suggest.Unknown("log format", n.logFormat, []string{"text", "json"})
	}
	redis.SetLogger(redisLog{n.Log})
	n.DatabaseURL, n.RedisURL, n.Version = variable(databaseVariable), variable(redisVariable), version()
	return server.Start(cmd.Context(), n.Config)
}

// redisLog takes what the Redis client would print by itself.
type redisLog struct{ log *slog.Logger }

func (r redisLog) Printf(ctx context.Context, format string, args ...any) {
	r.log.DebugContext(ctx, "redis", "said", fmt.Sprintf(format, args...))
}

// byteSize is a flag such as 512MiB.
type byteSize int64

func (*byteSize) Type() string { return "size" }

func (b *byteSize) String() string {
	if *b == 0 {
		return "0"
	}
	return units.BytesSize(float64(*b))
}

func (b *byteSize) Set(text string) error {
	n, err := units.RAMInBytes(text)
	if err != nil || n < units.MiB {
		return errors.New("want a size of at least 1MiB, such as 512MiB or 20GiB")
	}
	*b = byteSize(n)
	return nil
}
