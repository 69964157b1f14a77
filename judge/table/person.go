package table

import (
	"io"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
)

const (
	// mostItems bounds one event of news.
	mostItems = 5000
	// mostInputs bounds the keys and clicks that wait for a turn.
	mostInputs = 100
	nothing    = -1
)

// person is a match.Player whose replies come from a browser, and who has no clock.
//
// Their feed holds all that they have been shown or have said, one JSON object an item, so a
// page that is loaded again catches up from it. An item is a {"frame"}, a {"message"}, with
// "ask" if it awaits a reply, or a {"reply"}.
type person struct {
	table *Table
	seat  int
	// realTime means that the game does not wait, and takes whatever has come in.
	realTime bool
	replies  chan []byte
	hungUp   bool

	mu   sync.Mutex
	feed []string
	// published counts the items that have gone out, or is nothing while the journal is played back.
	published int
	// asked is the item that awaits a reply, and passing the one that the next message makes worthless.
	asked, passing int
	inputs         []string
	seen           time.Time
	watching       bool
}

func newPerson(t *Table, seat int) *person {
	return &person{
		table: t, seat: seat, realTime: t.Spec.Game.Info().Pace > 0, replies: make(chan []byte, 1),
		published: nothing, asked: nothing, passing: nothing, seen: time.Now(),
	}
}

func (p *person) add(kind string, value []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.feed = append(p.feed, `{"`+kind+`":`+string(value)+"}")
}

func (p *person) tell(message []byte, asks bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	item := `{"message":` + string(message)
	if p.realTime {
		if p.passing > 0 && p.passing < p.published {
			p.feed[p.passing] = "{}"
		}
		p.passing = len(p.feed)
	} else if asks {
		p.asked = len(p.feed)
		item += `,"ask":` + strconv.Itoa(p.asked)
	}
	p.feed = append(p.feed, item+"}")
}

// answer takes a reply once, and only for the message that it was meant for.
func (p *person) answer(ask int, reply string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.realTime {
		p.inputs = append(p.inputs[max(0, len(p.inputs)+1-mostInputs):], reply)
	} else if ask == p.asked && p.published > ask && ask != nothing {
		p.asked, p.feed = nothing, append(p.feed, `{"reply":`+reply+"}")
		p.replies <- []byte(reply)
		p.publishFrom(p.published)
	}
}

// recall notes a reply of an earlier sitting.
func (p *person) recall(reply []byte) {
	p.add("reply", reply)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.asked = nothing
}

func (p *person) takeInputs() (inputs []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	inputs, p.inputs = p.inputs, nil
	return inputs
}

func (p *person) publish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.published < len(p.feed) {
		p.publishFrom(max(p.published, 0))
	}
}

func (p *person) publishFrom(from int) {
	news := events.Table{ID: p.table.ID, Seat: p.seat, Attempt: p.table.Attempt, From: from}
	news.Items, p.published = slices.Clone(p.feed[from:min(from+mostItems, len(p.feed))]), len(p.feed)
	p.table.Bus.Publish(events.Event{Kind: events.TableNews, Table: news})
}

// visit sends a page what it lacks.
func (p *person) visit(page events.Table) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.seen, p.watching = time.Now(), true; page.Attempt != p.table.Attempt {
		page.From = 0
	}
	if page.From >= 0 && page.From < p.published {
		published := p.published
		p.publishFrom(page.From)
		p.published = published
	}
}

func (p *person) leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watching = false
}

func (p *person) isWatching() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.watching && time.Since(p.seen) < 3*visitEvery
}

func (p *person) goneFor(d time.Duration) (gone, awaited bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Since(p.seen) > d, p.realTime || p.asked != nothing
}

// Receive gives the person's reply. In real time that is their latest, or else an empty one.
func (p *person) Receive(wait time.Duration) ([]byte, error) {
	switch {
	case p.hungUp:
		return nil, io.EOF
	case p.realTime:
		inputs := append([]string{"{}"}, p.takeInputs()...)
		return []byte(inputs[len(inputs)-1]), nil
	}
	select {
	case reply := <-p.replies:
		return reply, nil
	case <-time.After(wait):
		return nil, match.ErrNoReply
	}
}

// Send has nothing to do: the sitting fills the feed, for past turns too.
func (*person) Send([]byte) error { return nil }

func (*person) Sample() (match.Usage, error) { return match.Usage{Activity: procfs.Running}, nil }
func (*person) Log() []byte                  { return nil }
func (*person) Pause() error                 { return nil }
func (p *person) Hangup()                    { p.hungUp = true }
func (*person) Stop() (match.Usage, error)   { return match.Usage{}, nil }
