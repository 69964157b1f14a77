// Package queue carries jobs from the dispatcher to the workers, on asynq. Each worker has
// a queue of its own, which holds only its next few jobs: the backlog is in the database.
package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/store"
)

// MaxJobs is the most jobs that a worker has in hand, waiting ones included.
const MaxJobs = 1024

// taskIDs is the size of the ring that tasks are named from, since miniredis never forgets a key.
const taskIDs = 4 * MaxJobs

// Job is a robot to build and try, or a run of matches of one arena and attempt.
type Job struct {
	ID int64
	// Spare work is the samples' own. It gives way to any other.
	Spare bool `json:",omitempty"`
	// Linger is how long a result may wait for others to share its commit, unless its run is over.
	Linger  time.Duration
	Build   *store.Unbuilt `json:",omitempty"`
	Matches []store.Match  `json:",omitempty"`
}

// Queue is a connection to Redis, and the event bus that goes with it.
type Queue struct {
	Bus *events.Bus

	options  redis.Options
	redis    *redis.Client
	embedded *miniredis.Miniredis
	client   *asynq.Client
	nextID   atomic.Int64
}

// Open connects to Redis. With no address it runs one inside this process, on no port.
func Open(ctx context.Context, address string) (*Queue, error) {
	q := &Queue{Bus: events.NewBus()}
	if address == "" {
		q.embedded = miniredis.NewMiniRedis()
		q.options.Dialer = func(context.Context, string, string) (net.Conn, error) { return q.embedded.Dial() }
		q.options.DisableIdentity = true
	} else {
		options, err := redis.ParseURL(address)
		if quoting, ok := errors.AsType[*url.Error](err); ok {
			err = quoting.Err // the rest would show the password
		}
		if err != nil {
			return nil, fmt.Errorf("the Redis address is not like redis://host:6379/0: %w", err)
		}
		q.options = *options
	}
	q.redis = q.connect()
	q.client = asynq.NewClientFromRedisClient(q.redis)
	if address != "" {
		bus, err := events.Connect(ctx, q.redis)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("reach Redis at %s: %w", q.options.Addr, err), q.Close())
		}
		q.Bus = bus
	}
	return q, nil
}

func (q *Queue) connect() *redis.Client {
	options := q.options
	return redis.NewClient(&options)
}

// Close disconnects.
func (q *Queue) Close() error {
	q.Bus.Close()
	err := q.redis.Close()
	if q.embedded != nil {
		q.embedded.Close()
	}
	return err
}

// Ping says whether Redis answers.
func (q *Queue) Ping(ctx context.Context) error { return q.redis.Ping(ctx).Err() }

func queueName(worker int64) string { return "ringside-" + strconv.FormatInt(worker, 10) }

// Send gives a worker a job, and returns the name of its task.
func (q *Queue) Send(ctx context.Context, worker int64, job Job) (task string, err error) {
	payload, err := json.Marshal(job)
	if err != nil {
		return "", err
	}
	for range taskIDs {
		task = strconv.FormatInt(q.nextID.Add(1)%taskIDs, 10)
		// The database decides what is played again, so asynq neither retries a task nor times it out.
		_, err = q.client.EnqueueContext(ctx, asynq.NewTask("job", payload),
			asynq.Queue(queueName(worker)), asynq.TaskID(task), asynq.MaxRetry(0), asynq.Timeout(365*24*time.Hour))
		if !errors.Is(err, asynq.ErrTaskIDConflict) {
			break
		}
	}
	if err != nil {
		return "", fmt.Errorf("queue a job: %w", err)
	}
	q.Bus.Publish(events.Event{Kind: events.JobSent, Job: events.Job{Worker: worker}})
	return task, nil
}

// Tasks names the tasks that wait for a worker or are in its hands.
func (q *Queue) Tasks(ctx context.Context, worker int64) (map[string]bool, error) {
	// asynq's inspector would call a queue unknown that was used again after Redis was emptied.
	// Tasks only move from pending to active, so this order misses none.
	tasks := map[string]bool{}
	for _, state := range []string{"pending", "active"} {
		names, err := q.redis.LRange(ctx, keyPrefix(worker)+state, 0, -1).Result()
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			tasks[name] = true
		}
	}
	return tasks, nil
}

func keyPrefix(worker int64) string { return "asynq:{" + queueName(worker) + "}:" }

// Forget deletes the queue of a worker that is gone, whatever it holds.
func (q *Queue) Forget(ctx context.Context, worker int64) error {
	keys := q.redis.Scan(ctx, 0, keyPrefix(worker)+"*", 1000).Iterator()
	for keys.Next(ctx) {
		if err := q.redis.Del(ctx, keys.Val()).Err(); err != nil {
			return err
		}
	}
	return errors.Join(keys.Err(), q.redis.SRem(ctx, "asynq:queues", queueName(worker)).Err())
}
