// Package sparring serves one match to one person's browser, with no server behind it.
package sparring

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/ringside-judge/ringside/api/web/player"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/table"
)

// Play gives the first seat to whoever opens the address that it announces, which holds a secret.
func Play(ctx context.Context, listener net.Listener, robots match.Launcher, spec match.Spec, announce func(url string)) (*match.Record, error) {
	const id = 1
	page := table.Page{Bus: events.NewBus(), ID: id}
	seat := player.Seat{Table: "/" + rand.Text()}
	for _, s := range spec.Seats {
		seat.Match.Header.Seats = append(seat.Match.Header.Seats, s.Name)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+seat.Table, func(w http.ResponseWriter, _ *http.Request) {
		if err := player.WriteSeat(w, spec.Game, seat); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	mux.HandleFunc("GET "+seat.Table+"/events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		page.Follow(r.Context(), func() bool { return false }, func(name string, data []byte) {
			fmt.Fprintf(w, "event: %s\ndata: %s\n\n", cmp.Or(name, "beat"), data)
			_ = http.NewResponseController(w).Flush() // a page that has gone ends the request
		})
	})
	mux.HandleFunc("POST "+seat.Table+"/replies", func(w http.ResponseWriter, r *http.Request) {
		var in wire.TableReply
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 2*table.MaxReply)).Decode(&in)
		if err == nil {
			err = page.Reply(in.Ask, in.Reply)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		}
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // it ends with Close
	defer server.Close()
	announce(fmt.Sprintf("http://%v%s", listener.Addr(), seat.Table))

	record, err := (&table.Table{Bus: page.Bus, ID: id, Attempt: 1, Spec: spec, People: []int{0}}).Play(ctx, robots)
	page.Bus.Publish(events.Event{Kind: events.TableClosed, Table: events.Table{ID: id}})
	parting, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = server.Shutdown(parting) // the page has had its chance to hear of the end
	return record, err
}
