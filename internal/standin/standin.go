// Package standin replaces sandboxes by nothing and matches by waits. It is for measuring and
// testing the service around them: the dispatcher, the queue, the workers and the store.
package standin

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// replaySize is about that of a short match's replay.
const replaySize = 1200

// Sandboxes has every image, builds every source to itself, and starts no process.
type Sandboxes struct{}

func (Sandboxes) Build(_ context.Context, _ string, src *source.Source) (*program.Program, error) {
	return program.New(src.Language, src.Archive, ""), nil
}

func (Sandboxes) Launch(context.Context, []*program.Program, int) ([]match.Player, error) {
	return nil, errors.New("a stand-in starts no robots")
}

func (Sandboxes) Toolchain(string) string                       { return "stand-in" }
func (Sandboxes) Ready(context.Context, string) bool            { return true }
func (Sandboxes) Image(context.Context, string) (string, error) { return "", nil }
func (Sandboxes) Stock(string, int, int)                        {}
func (Sandboxes) Probe(context.Context) error                   { return nil }
func (Sandboxes) Stats() (warm, busy int)                       { return 0, 0 }

// Wait stands in for match.Play. Each match takes the same time, and its scores come from its seed.
func Wait(length time.Duration) func(context.Context, match.Launcher, match.Spec) (*match.Record, error) {
	return func(ctx context.Context, _ match.Launcher, spec match.Spec) (*match.Record, error) {
		record := &match.Record{Started: time.Now(), Replay: make([]byte, replaySize)}
		select {
		case <-time.After(length):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		random := rand.New(rand.NewPCG(uint64(spec.Seed), 0))
		var scores []float64
		for range spec.Seats {
			scores = append(scores, float64(random.IntN(300)))
			record.Seats = append(record.Seats, match.SeatRecord{Transcript: &match.Transcript{}})
		}
		record.Result = *engine.Ranked(150, scores, nil)
		return record, nil
	}
}
