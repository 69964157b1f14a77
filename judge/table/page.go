package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/internal/events"
)

// MaxReply is the size limit of a person's reply. The largest army has a third of it.
const MaxReply = 128 << 10

// visitEvery is how often an open page says that it is there. That also makes up for any news that the bus has lost.
const visitEvery = time.Second

// Page is a person's end of a table.
type Page struct {
	Bus  *events.Bus
	ID   int64
	Seat int
}

func (p Page) publish(kind events.Kind, about events.Table) {
	about.ID, about.Seat = p.ID, p.Seat
	p.Bus.Publish(events.Event{Kind: kind, Table: about})
}

// Follow sends the seat's feed as "news", from its start, and then "closed" once the worker lets go.
// While it runs, workers know that the table is wanted. Over is asked now and then, in case the bus has lost the end.
func (p Page) Follow(ctx context.Context, over func() bool, send func(name string, data []byte)) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	heard := p.Bus.Subscribe(ctx, func(e events.Event) bool {
		return e.Table.ID == p.ID && (e.Kind == events.TableClosed || e.Kind == events.TableNews && e.Table.Seat == p.Seat)
	})
	var have events.Table
	p.publish(events.TableVisit, have)
	defer p.publish(events.TableLeave, have)
	visits := time.NewTicker(visitEvery)
	defer visits.Stop()
	for count, closed := 0, false; !closed; {
		select {
		case event, open := <-heard:
			if !open {
				return
			}
			news := event.Table
			if closed = event.Kind == events.TableClosed; news.Attempt > have.Attempt && news.From == 0 {
				have = events.Table{Attempt: news.Attempt}
			}
			if known := have.From - news.From; news.Attempt == have.Attempt && known >= 0 && known < len(news.Items) {
				send("news", fmt.Appendf(nil, `{"attempt":%d,"from":%d,"items":[%s]}`, have.Attempt, have.From, strings.Join(news.Items[known:], ",")))
				if have.From = news.From + len(news.Items); len(news.Items) == mostItems {
					p.publish(events.TableVisit, have)
				}
			}
		case <-visits.C:
			p.publish(events.TableVisit, have)
			if count++; count%5 == 0 {
				send("", nil)
				closed = over()
			}
		}
	}
	send("closed", []byte("{}"))
}

// Reply answers the message that asked with this number. A reply to any other is ignored.
func (p Page) Reply(ask int, reply []byte) error {
	var line bytes.Buffer
	if len(reply) > MaxReply {
		return fmt.Errorf("the reply is over the limit of %d KB", MaxReply>>10)
	}
	if json.Compact(&line, reply) != nil || line.Bytes()[0] != '{' {
		return errors.New("the reply must be a JSON object")
	}
	p.publish(events.TableReply, events.Table{From: ask, Items: []string{strings.ToValidUTF8(line.String(), "\uFFFD")}})
	return nil
}

// Pause has the game saved, and its robots stopped.
func (p Page) Pause() { p.publish(events.TablePause, events.Table{}) }
