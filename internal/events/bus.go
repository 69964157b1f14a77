// Package events tells every node of a server what has just happened on another.
// Delivery is best effort: the database is the truth, and an event only says when to look.
package events

import (
	"context"
	"crypto/rand"
	"strconv"
	"sync"

	"github.com/goccy/go-json"
	"github.com/redis/go-redis/v9"
)

// backlog is how many events wait for a slow subscriber, or for Redis, before some are dropped.
const backlog = 4096

// Bus carries events and live frames.
type Bus struct {
	mu          sync.Mutex
	subscribers map[*func(Event)]bool
	audience    audience

	// outbox is nil on a bus that stays in its process.
	outbox chan Event
	close  func()
}

// NewBus returns a bus for a server of one process.
func NewBus() *Bus {
	return &Bus{subscribers: map[*func(Event)]bool{}, close: func() {}}
}

// letter is an event on its way through Redis.
type letter struct {
	From  string `json:"from"`
	Event Event  `json:"event"`
}

// Connect returns a bus that is shared by all nodes on one Redis database.
func Connect(ctx context.Context, client *redis.Client) (*Bus, error) {
	node := rand.Text()
	// Channels, unlike keys, are common to all of a Redis server's databases.
	channel := "ringside:events:" + strconv.Itoa(client.Options().DB)
	subscription := client.Subscribe(ctx, channel)
	if _, err := subscription.Receive(ctx); err != nil {
		_ = subscription.Close()
		return nil, err
	}
	b := NewBus()
	b.outbox = make(chan Event, backlog)
	closing, stop := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() {
		for message := range subscription.Channel(redis.WithChannelSize(backlog)) {
			var l letter
			if json.Unmarshal([]byte(message.Payload), &l) == nil && l.From != node {
				b.deliver(l.Event)
			}
		}
	})
	running.Go(func() {
		for closing.Err() == nil {
			select {
			case event := <-b.outbox:
				b.forward(closing, client, channel, node, event)
			case <-closing.Done():
			}
		}
	})
	b.close = func() {
		stop()
		_ = subscription.Close()
		running.Wait()
	}
	return b, nil
}

// forward sends an event, and all that wait behind it, in one round trip.
func (b *Bus) forward(ctx context.Context, client *redis.Client, channel, node string, first Event) {
	batch := []Event{first}
	for range len(b.outbox) {
		batch = append(batch, <-b.outbox)
	}
	pipe := client.Pipeline()
	for _, event := range batch {
		if text, err := json.Marshal(letter{From: node, Event: event}); err == nil {
			pipe.Publish(ctx, channel, text)
		}
	}
	_, _ = pipe.Exec(ctx) // what an outage loses, the dispatcher's sweep makes up for
}

// Close disconnects the bus.
func (b *Bus) Close() { b.close() }

// Publish never blocks. Nobody may change the event's slices afterwards.
func (b *Bus) Publish(event Event) {
	b.deliver(event)
	select {
	case b.outbox <- event:
	default:
	}
}

func (b *Bus) deliver(event Event) {
	if event.Kind == watching {
		b.audience.add(event.Matches)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for offer := range b.subscribers {
		(*offer)(event)
	}
}

// Subscribe delivers the events that wanted accepts until ctx ends, and then closes the channel.
// A subscriber that falls far behind misses some. Wanted must be quick.
func (b *Bus) Subscribe(ctx context.Context, wanted func(Event) bool) <-chan Event {
	return subscribe(ctx, b, 256, func(e Event) (Event, bool) { return e, wanted(e) })
}

// Notify is Subscribe for those who only need to know that something has happened since they last looked.
func (b *Bus) Notify(ctx context.Context, wanted func(Event) bool) <-chan struct{} {
	return subscribe(ctx, b, 1, func(e Event) (struct{}, bool) { return struct{}{}, wanted(e) })
}

// subscribe delivers what pick takes from events. A channel has all its room from the start, so pages take little.
func subscribe[T any](ctx context.Context, b *Bus, room int, pick func(Event) (T, bool)) <-chan T {
	picked := make(chan T, room)
	offer := func(e Event) {
		if part, wanted := pick(e); wanted {
			select {
			case picked <- part:
			default:
			}
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.subscribers[&offer] = true
	context.AfterFunc(ctx, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.subscribers, &offer)
		close(picked)
	})
	return picked
}
