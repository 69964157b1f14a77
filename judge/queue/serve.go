package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/ringside-judge/ringside/internal/events"
)

// Serve calls handle for each of a worker's jobs, each in a goroutine of its own.
// When ctx ends it takes no more, and returns once all calls have.
func (q *Queue) Serve(ctx context.Context, worker int64, log *slog.Logger, handle func(Job)) error {
	client := q.connect()
	defer func() { _ = client.Close() }()
	client.AddHook(doorbell{
		pausedKey: keyPrefix(worker) + "paused",
		rings:     q.Bus.Subscribe(ctx, func(e events.Event) bool { return e.Kind == events.JobSent && e.Job.Worker == worker }),
	})
	const rarely = time.Hour // for features of asynq that we do not use
	server := asynq.NewServerFromRedisClient(client, asynq.Config{
		Concurrency: MaxJobs, Queues: map[string]int{queueName(worker): 1}, Logger: quiet{log}, ShutdownTimeout: time.Second,
		TaskCheckInterval: 100 * time.Microsecond, DelayedTaskCheckInterval: rarely, JanitorInterval: rarely,
	})
	// asynq abandons a call when Redis fails, so the calls are counted here.
	var calls sync.RWMutex
	err := server.Start(asynq.HandlerFunc(func(_ context.Context, task *asynq.Task) error {
		calls.RLock()
		defer calls.RUnlock()
		var job Job
		if err := json.Unmarshal(task.Payload(), &job); err != nil || ctx.Err() != nil {
			return err
		}
		handle(job)
		return nil
	}))
	if err != nil {
		return err
	}
	<-ctx.Done()
	server.Stop()
	calls.Lock()
	calls.Unlock() //nolint:staticcheck // Only waits for the calls.
	server.Shutdown()
	return nil
}

// doorbell makes a dequeue that found nothing wait until a job is sent. asynq
// itself can only poll, which costs either latency or an idle machine's CPU.
type doorbell struct {
	// pausedKey is an argument of the dequeue script and of no other.
	pausedKey string
	rings     <-chan events.Event
}

// missedRing is how long a job can wait if Redis lost its ring.
const missedRing = 3 * time.Second

func (d doorbell) ProcessHook(next redis.ProcessHook) redis.ProcessHook {
	return func(ctx context.Context, cmd redis.Cmder) error {
		err := next(ctx, cmd)
		if err != nil && !redis.HasErrorPrefix(err, "NOSCRIPT") && slices.Contains(cmd.Args(), any(d.pausedKey)) {
			select {
			case <-d.rings:
			case <-time.After(missedRing):
			}
			for range len(d.rings) {
				<-d.rings
			}
		}
		return err
	}
}

func (doorbell) DialHook(next redis.DialHook) redis.DialHook { return next }

func (doorbell) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}

// quiet logs asynq's words at debug level. The dispatcher reports an outage of Redis once for all.
type quiet struct{ log *slog.Logger }

func (q quiet) Debug(...any)      {}
func (q quiet) Info(...any)       {}
func (q quiet) Warn(args ...any)  { q.log.Debug("queue", "said", fmt.Sprint(args...)) }
func (q quiet) Error(args ...any) { q.Warn(args...) }
func (q quiet) Fatal(args ...any) { q.Warn(args...) }
